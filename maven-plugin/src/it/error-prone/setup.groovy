import dev.cronvet.maven.RealBuilds

new RealBuilds(basedir).prepare(new File(docs, 'error-prone.md'))
true
