# Turns the lists in a --help text into roff. The template has the prose, usage and examples.

function escaped(text) {
  gsub(/\\/, "\\e", text)
  gsub(/-/, "\\-", text)
  return "\\&" text
}

/^[^ ]/ {
  skipping = /^(Usage|Example):$/
  if (/:$/ && !skipping && $0 != "Flags:") print ".SS " substr($0, 1, length($0) - 1)
  next
}
skipping || /^$/ { next }

# An entry is its form, and then its meaning: after a gap, or from the first capitalised word.
/^  [^ ]/ {
  entry = substr($0, 3)
  end = match(entry, /  | [A-Z][a-z]* [a-z]/) ? RSTART : length(entry) + 1
  print ".TP\n\\fB" escaped(substr(entry, 1, end - 1)) "\\fR"
  $0 = substr(entry, end)
}
{
  sub(/^ +/, "")
  sub(/ +$/, "")
  if ($0 != "") print escaped($0)
}
