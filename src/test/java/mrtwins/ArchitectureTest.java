package mrtwins;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final Path JOB_CLASSES = Path.of("target/job-classes");
  private static final JavaClasses PRODUCT = new ClassFileImporter().importPath("target/classes");
  private static final JavaClasses JOB_JAR = new ClassFileImporter().importPath(JOB_CLASSES);
  private static final String LEGACY_API = "org.apache.hadoop.mapred..";
  private static final String MODERN_API = "org.apache.hadoop.mapreduce..";

  @Test
  void textAndTallyKnowNoHadoop() {
    forbid(List.of("text", "tally", "console"), "org.apache.hadoop..");
  }

  @Test
  void theCoreKnowsNeitherApi() {
    forbid(
        List.of("input", "shuffle", "output", "job", "observe", "run", "command"),
        LEGACY_API,
        MODERN_API);
  }

  @Test
  void eachTwinKeepsToItsOwnApi() {
    forbid(List.of("legacy"), "mrtwins.modern..", MODERN_API);
    forbid(List.of("modern"), "mrtwins.legacy..", LEGACY_API);
  }

  @Test
  void twinsShareTheirNames() {
    assertThat(namesIn("modern")).containsAll(namesIn("legacy")).contains("WordCountMapper");
    assertThat(namesIn("legacy"))
        .containsAll(namesIn("modern").stream().filter(name -> !name.equals("Contexts")).toList());
  }

  @Test
  void dataFlowsOneWay() {
    slices().matching("mrtwins.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void theJobJarNeedsNothingOfTheTool() {
    String[] ownPackages =
        JOB_JAR.stream().map(JavaClass::getPackageName).distinct().toArray(String[]::new);
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("mrtwins..").and(not(resideInAnyPackage(ownPackages))))
        .check(JOB_JAR);
  }

  @Test
  void theJobJarIsJava8() throws IOException {
    try (Stream<Path> files = Files.walk(JOB_CLASSES)) {
      List<Path> classes = files.filter(file -> file.toString().endsWith(".class")).toList();
      assertThat(classes).contains(JOB_CLASSES.resolve("mrtwins/legacy/Driver.class"));
      for (Path file : classes) {
        assertThat(ByteBuffer.wrap(Files.readAllBytes(file)).getShort(6))
            .as("%s", file)
            .isEqualTo((short) 52);
      }
    }
  }

  private static void forbid(List<String> packages, String... targets) {
    noClasses()
        .that()
        .resideInAnyPackage(
            packages.stream().map(name -> "mrtwins." + name + "..").toArray(String[]::new))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(targets)
        .check(PRODUCT);
  }

  private static List<String> namesIn(String twin) {
    return PRODUCT.getPackage("mrtwins." + twin).getClasses().stream()
        .filter(JavaClass::isTopLevelClass)
        .map(JavaClass::getSimpleName)
        .toList();
  }
}
