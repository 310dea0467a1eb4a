package org.hotwash;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.hotwash");

    @Test
    void topLevelPackagesHaveNoCycles() {
        slices().matching("org.hotwash.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theirSubpackagesHaveNoCycles() {
        slices().matching("org.hotwash.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void theModelTouchesNoFileAndNoSocket() {
        noClasses()
                .that()
                .resideInAPackage("..mission..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..")
                .check(SOURCE);
    }

    @Test
    void theModelNeedsNoOtherPackage() {
        assertThat(SOURCE.getPackage("org.hotwash.mission").getPackageDependenciesFromThisPackageTree())
                .noneMatch(other -> other.getName().startsWith("org.hotwash"));
    }

    @Test
    void noTimerCanLoseAFailure() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..io.concurrent")
                .should()
                .callCodeUnitWhere(describe(
                        "a timer is made without Scheduler",
                        call -> call.getTarget()
                                .getFullName()
                                .matches(".*(Executors.new\\w*Scheduled|ScheduledThreadPoolExecutor.<init>).*")))
                .check(SOURCE);
    }

    @Test
    void onlyTheWiringKnowsTheFrameworks() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..web..", "..cli", "..launcher")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.javalin..", "picocli..")
                .check(SOURCE);
    }
}
