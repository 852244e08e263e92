// Sets out the pages that typeset.py describes. Users' text arrives as JSON strings, so it is never read as markup.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title, keywords: data.mark, date: none)
#set text(top-edge: "baseline", bottom-edge: "baseline", font: data.fonts, lang: data.language)

// A font that stands in for ours may be wider than was allowed for.
#let line-of(line) = context {
  let words(size) = text(
    size: size,
    weight: if line.bold { 600 } else { 400 },
    fill: rgb(line.colour),
    dir: if line.right_to_left { rtl } else { ltr },
    line.text,
  )
  let size = line.size * 1mm
  let wide = calc.max(measure(words(size)).width.mm(), 0.01)
  let fit = calc.min(1, line.room / wide)
  let x = line.x + if line.centred { (line.room - wide * fit) / 2 } else { 0 }
  place(top + left, dx: x * 1mm, dy: line.baseline * 1mm, box(width: (wide * fit + 1) * 1mm, align(left, words(size * fit))))
}

#let drawing(svg, (width, height)) = image(bytes(svg), format: "svg", width: width * 1mm, height: height * 1mm)

#let canvases = data.canvases.map(canvas => box(width: canvas.size.at(0) * 1mm, height: canvas.size.at(1) * 1mm, {
  place(top + left, drawing(canvas.svg, canvas.size))
  if canvas.picture != none {
    let (file, (x, y, width, height)) = canvas.picture
    place(top + left, dx: x * 1mm, dy: y * 1mm, image(file, width: width * 1mm, height: height * 1mm, fit: "contain"))
  }
  canvas.lines.map(line-of).join()
}))

#for sheet in data.pages {
  page(width: sheet.size.at(0) * 1mm, height: sheet.size.at(1) * 1mm, margin: 0pt, fill: none, {
    place(top + left, drawing(sheet.ground, sheet.size))
    for (number, x, y, turn) in sheet.placed {
      let (width, height) = data.canvases.at(number).size
      place(top + left, dx: (x - width / 2) * 1mm, dy: (y - height / 2) * 1mm, rotate(turn * 1deg, canvases.at(number)))
    }
  })
}
