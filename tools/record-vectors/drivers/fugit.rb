# Answers for fugit.
require 'fugit'

$stdout.sync = true
$stdin.each_line(chomp: true) do |line|
  zone, second, expr = line.split('|', 3)
  ENV['TZ'] = zone
  cron = Fugit::Cron.parse(expr) rescue nil
  next puts('invalid') unless cron

  time = EtOrbi::EoTime.new(second.to_i, zone)
  puts Array.new(5) { (time = cron.next_time(time)).to_i }.join(' ')
end
