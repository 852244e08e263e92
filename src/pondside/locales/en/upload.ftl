### Files that a player brings: card sets, and records of games.

## Choosing a file.

upload-reading = Reading…
upload-folder = Upload a folder
# It stands after the buttons that ask for a file.
upload-or-drop = or drop it here

## The table's card set.

upload-card-set = Card set
# The label of the choice of a set.
upload-play-with = Play with
upload-your-file = Your file
upload-unnamed-set = Your card set
upload-cards-now = The cards are now { $name }.
# A set's title, before the sentence that describes it.
upload-set-title = { $title }.
upload-choose-set = Upload a CSV or xlsx set
# $column is the English word "image", which heads that column in every language.
upload-own-pictures = For your own pictures, add an { $column } column, and upload it all as one zip file.
# It downloads our set as a spreadsheet.
upload-save-ours = Save ours to edit
upload-pictures = { $count ->
    [one] { $count } picture
   *[other] { $count } pictures
}
upload-notes = { $count ->
    [one] { $count } note on this set
   *[other] { $count } notes on this set
}
upload-count-frog = { $count ->
    [one] { $count } frog
   *[other] { $count } frogs
}
# Rows of the type "plus frog".
upload-count-plus-frog = { $count ->
    [one] { $count } plus frog
   *[other] { $count } plus frogs
}
upload-count-bonus = { $count ->
    [one] { $count } bonus card
   *[other] { $count } bonus cards
}
upload-count-action = { $count ->
    [one] { $count } action card
   *[other] { $count } action cards
}
upload-count-pond = { $count ->
    [one] { $count } pond layout
   *[other] { $count } pond layouts
}
upload-count-hat = { $count ->
    [one] { $count } hat
   *[other] { $count } hats
}
upload-count-lily-pad = { $count ->
    [one] { $count } lily pad
   *[other] { $count } lily pads
}
upload-count-colour = { $count ->
    [one] { $count } colour
   *[other] { $count } colours
}
# $players is a list of numbers, from 2 up.
upload-enough-for = Enough for { $players } players.
upload-too-small = { $name } is too small for { $players } players.
# Wherever $detail appears, it is technical detail in English.
upload-too-small-because = { upload-too-small } { $detail }

## What is wrong with a file. The faults of a set's single rows are in English, like the set itself.

upload-faults = Faults
upload-has-faults = { $count ->
    [1] { $name } can't be used
   *[other] { $name } has { $count } faults
}
# The heading above, as a screen reader says it.
upload-faults-heard = { upload-has-faults }.
upload-row = row { $row }
# $detail is the column's English name.
upload-row-and-column = row { $row }, { $detail }

## Sending a file.

upload-unopened = The file couldn't be opened. Choose it again.
upload-over-megabytes = The file is over the limit of { $most } MB.
# $status is an HTTP status, such as 502.
upload-refused = The server refused it ({ $status }).
upload-too-many-files = The set has more than the limit of { $most } files.
upload-zip-unreadable = The zip archive is damaged, or has a password. Zip the set's folder again.
upload-zip-over-megabytes = The zip archive is over the limit of { $most } MB.
upload-pictures-over-megabytes = The pictures together are over the limit of { $most } MB.
upload-body-too-long = A request's body is at most { $most } bytes, and has a stated length.
upload-foreign-page = Files are taken only from this server's own pages.
upload-too-many = That is a lot of files at once. Wait a minute, and try again.
upload-late = The file didn't arrive in time. Try again.
upload-busy = The server is busy with other files. Try again in a minute.
upload-slow-to-read = That file took too long to read.
upload-unreadable = That file couldn't be read.
upload-set-gone = The server no longer has that card set. Upload it again.
upload-no-room-for-pictures = There is no room for more pictures today. You can upload the cards' file by itself.
upload-no-pictures = No table has these pictures.
upload-no-record = No game that has ended has this record.

## Why a record can't be replayed. From here on the English has no capital or full stop, since the command line prints it too. Translate each as a whole sentence.

# The file is no record, or a damaged one.
upload-record-unfit = { $detail }
upload-record-newer = the record has format { $format }, and this Pondside reads format { $ours }: it needs a newer Pondside
upload-record-other-rules = the record follows version { $version } of the rules of { $game }, and this Pondside plays version { $ours }
upload-record-too-long = the record has { $actions } actions, and a page replays up to { $most }
upload-record-no-deal = the record stops before the first deal is complete

## Why a card set's file can't be read. Each limit is more than one.

# $kind is one of the eight below.
upload-other-format = this is { $kind }, which Pondside can't read
upload-kind-ods = an OpenDocument file (.ods)
upload-kind-numbers = a Numbers file
upload-kind-xlsb = a binary workbook (.xlsb)
upload-kind-word = a Word document
upload-kind-xls = an old Excel file (.xls), or a workbook with a password
upload-kind-pdf = a PDF file
upload-kind-rtf = a rich text file
upload-kind-xml = an XML file
upload-other-archive = this is a kind of archive that Pondside can't read
upload-not-text = the file is neither an xlsx workbook nor text in UTF-8, UTF-16 or Windows-1252
upload-no-cards = the file has no cards
upload-no-header = no row names the columns
upload-no-header-in-set = no CSV or xlsx file in the set has a row that names the columns
upload-no-spreadsheet = the set has no CSV or xlsx file
upload-workbook-damaged = the workbook is damaged or cut short
upload-workbook-over-bytes = the workbook unpacks to more than the limit of { $most } bytes
upload-workbook-over-parts = the workbook has more than the limit of { $most } parts
upload-workbook-over-cells = the workbook is over the limit on rows, cells and styles
upload-workbook-over-sheets = the workbook has more than the limit of { $most } sheets
upload-workbook-over-rows = the workbook has more than the limit of { $most } rows
upload-file-over-bytes = the file is over the limit of { $most } bytes
upload-file-over-rows = the file has more than { $most } rows
upload-set-over-rows = a card set has at most { $most } rows
upload-set-over-headers = the set has more than the limit of { $most } headers
upload-set-over-files = the set has more than the limit of { $most } files and folders
upload-set-over-spreadsheets = the set has more than the limit of { $most } spreadsheets
upload-spreadsheets-over-bytes = the spreadsheets together are over the limit of { $most } bytes
upload-set-over-pictures = the set has { $count } pictures, and the limit is { $most }
upload-pictures-over-bytes = the pictures together are over the limit of { $most } bytes
upload-pictures-over-pixels = the pictures together are over the limit of { $most } pixels
upload-shrunk-over-bytes = even when shrunk, the pictures are over the limit of { $most } bytes
upload-zip-over-bytes = the zip archive is over the limit of { $most } bytes
upload-zip-password = the zip archive has a password
upload-zip-unusual = the zip archive is packed in an unusual way
upload-zip-damaged = the zip archive is damaged or cut short
upload-zip-damaged-at = the zip archive is damaged at { $file }

## What to do about it.

upload-try-save-as = in your spreadsheet program, save or export it as xlsx or CSV
upload-try-save-again = save it again as "CSV UTF-8" or xlsx
upload-try-new-workbook = copy the cards alone into a new workbook, or save them as CSV
upload-try-fewer-sheets = leave out other sheets, and put pictures beside the file in a folder or zip archive
upload-try-zip = pack the set as a zip archive
upload-try-zip-again = zip the set's folder again, with your computer's own command for that
upload-try-no-password = zip the set's folder again without one
upload-try-export = `pondside cards export` writes a set to start from
upload-try-export-file = `pondside cards export` writes one to start from
# $detail is the columns' English names.
upload-try-header = the header is { $detail }; `pondside cards export` writes a set to start from
upload-try-one-header = put the cards under one
upload-try-fewer-rows = a card set has at most { $most }
upload-try-copies = use the copies column for equal cards
upload-try-own-folder = put the cards' file and their pictures in a folder of their own
upload-try-fewer-spreadsheets = keep those with its cards
upload-try-shared-pictures = let some cards share one
upload-try-smaller-pictures = make them smaller: 1,000 pixels across is enough to print
upload-try-smaller-zip = make its pictures smaller
