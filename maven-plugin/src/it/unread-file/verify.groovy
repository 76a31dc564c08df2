import dev.cronvet.maven.RealBuilds

// Java could not delete it, which would break the next `mvn clean`.
assert ['rm', '-r', 'bad/cron.d'].execute(null, basedir).waitFor() == 0

assert new RealBuilds(basedir).logs()[0] =~ /on project shop: cron.d\/caf.* was not checked: its name/
