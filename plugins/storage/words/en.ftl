folder-locked = another ecsnake is holding this folder's lock
set-aside = { $damage }. The damaged file was set aside as { $path }
too-many-saves = you have { $most } saved rounds, which is all that this server keeps. Discard one under Saved rounds
too-many-replays = this server keeps only { $most } of your best runs
read-only = it is read-only
file-too-large = it is larger than the limit of { $limit } MiB
file-newer = a newer ecsnake wrote it (format version { $version }), so it is left as it is
fault-on-line = { $path }, line { $line }: { $fault }
invalid-file = not a valid { $format } file: { $cause }
too-many-values = it holds more than { $most } values
spec-too-large = the description of its round is larger than { $limit } MiB
cut-short = it is cut short
other-format = its format is { $format }
no-format = it names no format and version
bad-checksum = it was edited or damaged, and its checksum no longer matches
could-not-read = Could not read { $error }
not-utf8 = the text is not { $encoding }; save the file as UTF-8
name-length = a name has 1 to { $most } characters
needs-quotes = the value needs plain quotes, as in: { $key } = { $value }
not-toml = not valid TOML ({ $cause }); a line looks like: theme = "neon"
one-value = it takes one value, in quotes
not-allowed = { $text } is not allowed: { $cause }
use-one-of = { $text } is not allowed; use one of: { $known }
use-true-or-false = { $text } is not allowed; use true or false
keys-shape = it takes a key or a list of keys, such as ["w", "up"]
set-twice = { $key } is set twice
not-an-action = { $key } is not an action; move this line above [keys]
unknown-setting = unknown key { $key }; the keys here are: { $known }
use-version = use { $version }
key-clash = the key "{ $key }" is on both { $action } and { $other }; a key may have one action
is-a-table = it is a table: write [{ $field }], then a line an action
bad-language = a language is auto, or a tag such as en or zh-CN
could-not-save = Could not save { $what ->
        [score] the score
        [replay] the replay
        [round] the round
        [progress] your progress
        [name] the name
        [settings] the settings, so the change lasts only for this run
        [saves] the list of saved rounds
       *[other] a file
    }: { $error }

## The levels folder, and flags

level-name-taken = another level has this name, so rename the file
level-skipped = Skipped a level: { $problem }
level-hidden = { $name } is a built-in level. For your own of that name, give { $mine }
seed-has-no-effect = mode { $mode } sets its own seed, so --seed has no effect
