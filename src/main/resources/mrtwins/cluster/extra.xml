{{#extra}}
  <property><name>{{name}}</name><value>{{value}}</value></property>
{{/extra}}
