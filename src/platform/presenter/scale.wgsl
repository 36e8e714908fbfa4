// Scales the canvas by a whole number from the top left corner.
// The presenter puts the constants SCALE and IS_SRGB in front of this text.

@group(0) @binding(0) var canvas: texture_2d<f32>;

// One triangle that covers the window.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4<f32> {
    return vec4(f32(index & 1u) * 4.0 - 1.0, f32(index >> 1u) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn pixel(@builtin(position) at: vec4<f32>) -> @location(0) vec4<f32> {
    // The canvas's 0x00RRGGBB lies in memory as blue, green, red.
    let colour = textureLoad(canvas, vec2<u32>(at.xy) / SCALE, 0).bgr;
    // An sRGB surface encodes what it is given, so decode first to keep the bytes as they are.
    let linear = select(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, colour <= vec3(0.04045));
    return vec4(select(colour, linear, IS_SRGB), 1.0);
}
