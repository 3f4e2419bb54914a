//! Paints a scene as SVG, with presentation attributes only: a strict page refuses `style`.

use std::fmt::{self, Display, Formatter, Write};

use super::{Colour, Rect, Scene, Shape};

/// A length to two decimal places. Formatting floats would add 10 kB to the download.
struct Length(f32);

impl Display for Length {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let hundredths = (self.0.max(0.0) * 100.0 + 0.5) as usize;
        write!(out, "{}", hundredths / 100)?;
        if hundredths.is_multiple_of(100) {
            Ok(())
        } else {
            write!(out, ".{}{}", hundredths / 10 % 10, hundredths % 10)
        }
    }
}

struct Svg(String);

impl Svg {
    fn put(&mut self, text: &str) -> &mut Svg {
        self.0.push_str(text);
        self
    }

    fn attribute(&mut self, name: &str, value: &dyn Display) -> &mut Svg {
        let _ = write!(self.0, " {name}=\"{value}\"");
        self
    }

    fn length(&mut self, name: &str, length: f32) -> &mut Svg {
        self.attribute(name, &Length(length))
    }

    /// Drawing programs do not all read colours with an alpha channel.
    fn paint(&mut self, name: &str, colour: Colour) -> &mut Svg {
        if colour.alpha() < 0xff {
            self.length("opacity", f32::from(colour.alpha()) / 255.0);
        }
        self.attribute(name, &Colour(colour.0 | 0xff))
    }

    fn rect(&mut self, rect: &Rect, radius: f32) -> &mut Svg {
        self.put("<rect").length("x", rect.x).length("y", rect.y);
        self.length("width", rect.width).length("height", rect.height).length("rx", radius)
    }

    fn stroke(&mut self, colour: Colour, line: f32) -> &mut Svg {
        self.put(" fill=\"none\"").paint("stroke", colour).length("stroke-width", line)
    }

    fn text(&mut self, text: &str) -> &mut Svg {
        for letter in text.chars() {
            match letter {
                '<' => self.0.push_str("&lt;"),
                '>' => self.0.push_str("&gt;"),
                '&' => self.0.push_str("&amp;"),
                // XML has no way to write these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => {}
                _ => self.0.push(letter),
            }
        }
        self
    }
}

impl Scene {
    pub fn to_svg(&self, title: &str) -> String {
        let mut svg =
            Svg(String::from("<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" text-anchor=\"middle\""));
        svg.attribute("viewBox", &format_args!("0 0 {} {}", Length(self.width), Length(self.height)));
        svg.length("width", self.width).length("height", self.height);
        svg.put(" font-family=\"system-ui, Arial, sans-serif\" stroke-linejoin=\"round\">\n<title>").text(title);
        svg.put("</title>\n");
        for shape in &self.shapes {
            match shape {
                Shape::Fill { rect, radius, colour } => svg.rect(rect, *radius).paint("fill", *colour).put("/>\n"),
                Shape::Outline { rect, radius, colour, line, dash } => {
                    svg.rect(rect, *radius).stroke(*colour, *line);
                    if *dash > 0.0 {
                        svg.length("stroke-dasharray", *dash);
                    }
                    svg.put("/>\n")
                }
                Shape::Line { points, colour, line } => {
                    svg.put("<polyline points=\"");
                    for point in points {
                        let _ = write!(svg.0, "{},{} ", Length(point.x), Length(point.y));
                    }
                    svg.put("\"").stroke(*colour, *line).put("/>\n")
                }
                Shape::Text { text, at, size, bold, colour } => {
                    svg.put("<text").length("x", at.x).length("y", at.y).length("font-size", *size);
                    svg.put(if *bold { " font-weight=\"bold\"" } else { "" });
                    svg.paint("fill", *colour).put(">").text(text).put("</text>\n")
                }
            };
        }
        svg.put("</svg>\n");
        svg.0
    }
}
