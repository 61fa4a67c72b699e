about: Writes down digits in the order in which they come.
state:
  log: { range: 0..999999999 }
define:
  write_down(digit): log = log * 10 + digit
on:
  log_ping:
    event: ping
    do: write_down(digit)
