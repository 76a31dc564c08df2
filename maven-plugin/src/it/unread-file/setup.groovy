import dev.cronvet.maven.RealBuilds

new RealBuilds(basedir).prepare(new File(docs, 'maven.md'))
// No locale reads this name, and unlike a file's mode it stops root too.
def script = 'mkdir cron.d && echo "0 6 * * * root /opt/sync" >cron.d/"$(printf "caf\\351")"'
assert ['sh', '-c', script].execute(null, new File(basedir, 'bad')).waitFor() == 0
true
