const flow = document.getElementById('flow');
const lines = document.getElementById('lines');
const stages = [...flow.querySelectorAll('.boxes')]
  .map(stage => [...stage.children])
  .filter(boxes => boxes.length > 0);

function curve(from, to) {
  const origin = flow.getBoundingClientRect();
  const a = from.getBoundingClientRect();
  const b = to.getBoundingClientRect();
  const [x1, y1] = [a.left + a.width / 2 - origin.left, a.bottom - origin.top];
  const [x2, y2] = [b.left + b.width / 2 - origin.left, b.top - origin.top];
  const middle = (y1 + y2) / 2;
  const path = document.createElementNS(lines.namespaceURI, 'path');
  path.setAttribute('d', `M${x1},${y1} C${x1},${middle} ${x2},${middle} ${x2},${y2}`);
  const carries = box => box.querySelector('.followed') || box.closest('.input');
  path.classList.toggle('followed', Boolean(carries(from) && carries(to)));
  return path;
}

function draw() {
  lines.replaceChildren(...stages.slice(1).flatMap((next, index) =>
    stages[index].flatMap(from => next
      .filter(to => from.dataset.feeds.split(',').includes(to.dataset.lane))
      .map(to => curve(from, to)))));
}

function follow(event) {
  const key = event.target.closest('[data-key]')?.dataset.key;
  for (const record of flow.querySelectorAll('[data-key]')) {
    record.classList.toggle('followed', record.dataset.key === key);
  }
  draw();
}

flow.addEventListener('pointerover', follow);
flow.addEventListener('focusin', follow);
new ResizeObserver(draw).observe(flow);
draw();
