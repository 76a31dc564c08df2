package dev.cronvet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which files a scan reads, in checkouts as they really are. */
final class CheckoutsTest {
  private static final String BAD = Repo.cronJob("*/90 * * * *");

  @TempDir Path root;

  @Test
  void gitDecidesWhatBelongsUnlessAPathIsNamed() throws Exception {
    Repo repo = new Repo(root).write("tracked.yaml", BAD).write(".gitignore", "out/\n").commit();
    repo.write("new.yaml", BAD).write("out/ignored.yaml", BAD);
    assertThat(repo.faults())
        .containsExactly("oversized-step new.yaml:6", "oversized-step tracked.yaml:6");
    assertThat(repo.faults("out")).containsExactly("oversized-step out/ignored.yaml:6");
    assertThat(repo.faults("out/ignored.yaml"))
        .containsExactly("oversized-step out/ignored.yaml:6");
  }

  @Test
  void dataForTestsGatesOnlyWhenAskedFor() throws Exception {
    Repo repo =
        new Repo(root)
            .write("fixtures/seed.yaml", BAD)
            .write("lint/testdata/bad.yaml", BAD)
            .write("tests/fixtures/bad.yaml", BAD)
            .commit();
    assertThat(repo.findings())
        .containsExactly(
            "warning oversized-step fixtures/seed.yaml:6",
            "note oversized-step lint/testdata/bad.yaml:6",
            "note oversized-step tests/fixtures/bad.yaml:6");
    assertThat(repo.faults("lint")).isEmpty();
    assertThat(repo.faults("lint/testdata")).hasSize(1);
    assertThat(repo.faults("tests/fixtures/bad.yaml")).hasSize(1);
  }

  @Test
  void aRepositorysConfigRunsNothing() throws Exception {
    Repo repo =
        new Repo(root)
            .write("a.yaml", BAD)
            .commit()
            .exec("git", "config", "core.fsmonitor", "touch ran; false");
    assertThat(repo.faults()).hasSize(1);
    assertThat(root.resolve("ran")).doesNotExist();
  }

  @Test
  void withoutGitDependenciesAndBuildOutputAreSkipped() throws IOException {
    Repo repo =
        new Repo(root)
            .write("pom.xml", "<project/>")
            .write("target/a.yaml", BAD)
            .write("node_modules/x/a.yaml", BAD)
            .write("build/a.yaml", BAD);
    assertThat(repo.faults()).containsExactly("oversized-step build/a.yaml:6");
  }

  @Test
  void whenGitFailsTheFolderIsWalkedAndThatIsSaid() throws IOException {
    Repo repo = new Repo(root).write(".git", "gitdir: /nowhere\n").write("a.yaml", BAD);
    assertThat(repo.faults()).hasSize(1);
    assertThat(repo.run("check").err()).contains("git could not list the files");
  }

  @Test
  void deletedSparseAndNestedPartsAreNamed() throws Exception {
    Repo repo =
        new Repo(root).write("gone.yaml", BAD).write("far/a.yaml", BAD).write("near/a.yaml", BAD);
    repo.in("near/sub").write("a.yaml", BAD).commit();
    repo.commit().exec("git", "sparse-checkout", "set", "near").exec("rm", "gone.yaml");
    assertThat(repo.faults()).containsExactly("oversized-step near/a.yaml:6");
    assertThat(repo.run("check").err())
        .contains(
            "far/a.yaml, gone.yaml: each is tracked by git but not in the work tree",
            "near/sub: it is a submodule");
    assertThat(repo.faults("near/sub")).containsExactly("oversized-step near/sub/a.yaml:6");
  }

  @Test
  void linksAndPipesNeverHangAScan() throws Exception {
    Repo repo = new Repo(root).write("a.yaml", BAD).exec("mkfifo", "pipe.yaml");
    for (String link :
        List.of("loop.yaml>loop.yaml", "here>.", "zero.yaml>/dev/zero", "twin.yaml>a.yaml")) {
      Files.createSymbolicLink(
          root.resolve(link.split(">", -1)[0]), Path.of(link.split(">", -1)[1]));
    }
    assertThat(repo.faults()).containsExactly("oversized-step a.yaml:6");
    assertThat(repo.run("check").err())
        .contains(
            "pipe.yaml: it is a pipe",
            "loop.yaml: it is a link that leads nowhere",
            "zero.yaml: it is a link out");
    assertThat(repo.run("check", "pipe.yaml").code()).isEqualTo(2);
  }

  @Test
  void aFilePastTheSizeLimitIsAFindingAndTheRestAreChecked() throws IOException {
    Repo repo =
        new Repo(root).write("a.yaml", BAD).write("huge.yaml", BAD).write("film.mp4", new byte[8]);
    for (String name : List.of("huge.yaml", "film.mp4")) {
      try (RandomAccessFile file = new RandomAccessFile(root.resolve(name).toFile(), "rw")) {
        file.setLength(1L << 30);
      }
    }
    assertThat(repo.faults())
        .containsExactly("oversized-step a.yaml:6", "unreadable-file huge.yaml:1");
    assertThat(repo.run("check").out()).contains("larger than the limit of 32 MiB");
  }

  @Test
  void aNamedFileIsCheckedWithItsNeighbours() throws Exception {
    Repo repo =
        new Repo(root)
            .write("other.yaml", BAD)
            .write("chart/Chart.yaml", "name: c\n")
            .write("chart/values.yaml", "when: \"*/90 * * * *\"\n")
            .write("chart/templates/job.yaml", Repo.cronJob("{{ .Values.when }}"));
    assertThat(repo.faults("chart/values.yaml"))
        .containsExactly("oversized-step chart/values.yaml:1");
    assertThat(repo.commit().in("chart/templates").faults("job.yaml"))
        .containsExactly("oversized-step ../values.yaml:1");
    assertThat(repo.in("chart").run("check", "--format", "sarif").out())
        .contains("\"uri\":\"chart/values.yaml\"");
  }

  @Test
  void aNamedFileIsKnownByItsTextOrSaidToBeUnknown() throws IOException {
    Repo repo =
        new Repo(root).write("saved", "*/90 * * * * /opt/sync\n").write("notes.txt", "Hello\n");
    assertThat(repo.faults("saved")).containsExactly("oversized-step saved:1");
    assertThat(repo.run("check", "notes.txt").err())
        .contains("skipped notes.txt: it is of no kind that cronvet knows");
  }

  @Test
  void aFolderKeepsItsMeaningWhenCheckedFromInside() throws IOException {
    Repo repo = new Repo(root).write("cron.d/job", "0 4 * * * /opt/no-user\n");
    assertThat(repo.in("cron.d").faults()).containsExactly("missing-user job:1");
  }

  @Test
  void pathsInSeveralProjectsMakeOneReport() throws Exception {
    Repo repo = new Repo(root);
    repo.in("one").write("a.yaml", BAD).commit();
    repo.in("two").write("a.yaml", BAD).commit();
    assertThat(repo.faults("two", "one", "one/a.yaml"))
        .containsExactly("oversized-step one/a.yaml:6", "oversized-step two/a.yaml:6");
  }

  @Test
  void aRepositorysConfigCannotPointGitElsewhere() throws Exception {
    Repo repo = new Repo(root).write("other/README", "").in("repo").write("README", "").commit();
    repo.exec("git", "config", "core.worktree", root.resolve("other").toString());
    assertThat(repo.write("new.yaml", BAD).faults()).containsExactly("oversized-step new.yaml:6");
  }

  @Test
  void aMissingObjectIsNotFetched() throws Exception {
    Repo repo = new Repo(root).write("a.yaml", BAD).write(".gitignore", "out\n").commit();
    repo.exec(
        "sh",
        "-ec",
        """
        git config remote.origin.url .
        git config remote.origin.promisor true
        git config remote.origin.uploadpack 'touch ran; false'
        git update-index --skip-worktree .gitignore
        rm -f .gitignore .git/objects/"$(git rev-parse :.gitignore | sed 's|..|&/|')"
        """);
    assertThat(repo.write("untracked", "").faults()).hasSize(1);
    assertThat(root.resolve("ran")).doesNotExist();
  }

  @Test
  void aTrackedFolderThatBecameALinkOutIsNotRead() throws Exception {
    Repo repo = new Repo(root).in("repo").write("k8s/a.yaml", BAD).commit();
    repo.exec(
        "sh",
        "-ec",
        "mv k8s .. && ln -s ../k8s . && mv ../k8s/a.yaml .git && cp .git/a.yaml k8s && ln -s .git/a.yaml .");
    assertThat(repo.faults()).isEmpty();
    assertThat(repo.run("check").err()).contains("a.yaml, k8s, k8s/a.yaml: each is a link out");
  }

  @Test
  void aLinkToAnIgnoredFileIsCheckedUnderItsOwnName() throws Exception {
    Repo repo = new Repo(root).write(".gitignore", "out\n").write("out/a.yaml", BAD);
    assertThat(repo.exec("ln", "-s", "out/a.yaml").commit().faults())
        .containsExactly("oversized-step a.yaml:6");
  }

  @Test
  void aDamagedRepositoryInsideAnotherIsWalked() throws Exception {
    Repo repo = new Repo(root).write("inner/a.yaml", BAD).commit().exec("mkdir", "inner/.git");
    assertThat(repo.faults("inner")).containsExactly("oversized-step inner/a.yaml:6");
  }

  @Test
  void aLinkedWorkTreeAndAnEmptyRepositoryAreListedByGit() throws Exception {
    Repo repo = new Repo(root).in("main").write("a.yaml", BAD).exec("git", "init", "-q");
    assertThat(repo.faults()).hasSize(1);
    Repo linked = repo.commit().exec("git", "worktree", "add", "-q", "../linked").in("../linked");
    assertThat(linked.faults()).containsExactly("oversized-step a.yaml:6");
    assertThat(linked.run("check").err()).isEmpty();
  }
}
