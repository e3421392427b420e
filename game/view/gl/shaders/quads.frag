#version 330
// A picture from the atlas, times a rounded box. A box uses a white texel, and a picture an endless box.

uniform sampler2D atlas;

noperspective in vec2 uv;
noperspective in vec2 from_centre;
flat in vec4 tint;
flat in vec4 shape;

out vec4 colour;

void main() {
    vec2 beyond = abs(from_centre) - shape.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - shape.z;
    float cover = clamp(0.5 - max(outside, -outside - shape.w), 0.0, 1.0);
    colour = texture(atlas, uv) * tint * cover;
}
