//! Draws the batch figures.

/// A set, and our speed on it as a multiple of the peer's at each of [`LEVELS`].
pub struct Bar {
    pub name: String,
    pub ratios: [f64; 3],
}

const LEVELS: [(&str, &str); 3] =
    [("best level", "#1f5fa8"), ("AVX2 only", "#5b9bd5"), ("SSE2 only", "#b4cfea")];
const LEFT: f64 = 130.0;
const TOP: usize = 64;
const GROUP: usize = 62;

pub fn svg(bars: &[Bar]) -> String {
    let scale = 500.0 / bars.iter().flat_map(|bar| bar.ratios).fold(1.0, f64::max);
    let bottom = TOP + GROUP * bars.len();
    let text = |x: f64, y: usize, anchor: &str, words: &str| {
        let words = words.replace('&', "&amp;").replace('<', "&lt;");
        format!(r#"<text x="{x:.0}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
    };
    let rect = |x: f64, y: usize, width: f64, height: usize, colour: &str| {
        format!(
            r#"<rect x="{x:.0}" y="{y}" width="{width:.0}" height="{height}" fill="{colour}"/>"#
        )
    };
    let mut shapes = vec![
        rect(0.0, 0, 700.0, bottom + 24, "white"),
        text(LEFT, 22, "start", "Batch throughput on one core, as a multiple of the best peer's"),
    ];
    for (level, (name, colour)) in LEVELS.into_iter().enumerate() {
        let x = LEFT + 120.0 * level as f64;
        shapes.extend([rect(x, 34, 12.0, 12, colour), text(x + 18.0, 45, "start", name)]);
        for (index, bar) in bars.iter().enumerate() {
            let (y, ratio) = (TOP + GROUP * index + 16 * level, bar.ratios[level]);
            shapes.push(rect(LEFT, y, ratio * scale, 14, colour));
            shapes.push(text(
                LEFT + ratio.max(1.0) * scale + 6.0,
                y + 12,
                "start",
                &format!("{ratio:.1}x"),
            ));
        }
    }
    for (index, bar) in bars.iter().enumerate() {
        shapes.push(text(LEFT - 8.0, TOP + GROUP * index + 28, "end", &bar.name));
    }
    shapes.push(rect(LEFT + scale, TOP - 6, 1.0, bottom - TOP + 2, "#b03030"));
    shapes.push(text(LEFT + scale, bottom + 12, "middle", "the peer"));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 700 {}\" font-family=\"sans-serif\" \
         font-size=\"13\">\n{}\n</svg>\n",
        bottom + 24,
        shapes.join("\n")
    )
}
