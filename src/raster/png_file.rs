//! Pixels as a PNG file.

use std::io::{self, Write};

use crate::grid::Size;

/// Encodes a strip of whole rows at a time, so that a huge picture is never in memory at once.
pub(crate) fn write_png(
    out: impl Write,
    size: Size,
    strips: impl IntoIterator<Item = Vec<u32>>,
) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(png::ColorType::Rgb);
    // Tiles repeat, which deflate finds best in rows that no filter has touched.
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    for strip in strips {
        let bytes: Vec<[u8; 3]> = strip
            .iter()
            .map(|pixel| [(pixel >> 16) as u8, (pixel >> 8) as u8, *pixel as u8])
            .collect();
        stream.write_all(bytes.as_flattened())?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}
