#version 330
// One quad for each sprite, string or rounded box. All six vertices of a quad carry the same numbers.

uniform vec2 screen;
uniform vec3 transform;  // an offset in screen pixels, and a scale

in vec3 in_place;   // x, y, and a clockwise angle
in vec4 in_box;     // left, top, right, bottom, around the place
in vec4 in_region;  // in the atlas
in vec4 in_tint;
in vec2 in_shape;   // corner radius (negative for a picture), and line width (0 to fill)

noperspective out vec2 uv;
noperspective out vec2 from_centre;
flat out vec4 tint;
flat out vec4 shape;  // half size less radius, radius, line width

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(1, 1), vec2(0, 1));

void main() {
    vec2 corner = CORNERS[gl_VertexID % 6];
    float scale = transform.z;
    bool is_picture = in_shape.x < 0.0;
    // A box gets one more pixel all round, for its soft edge.
    vec2 local = mix(in_box.xy, in_box.zw, corner) * scale + (is_picture ? vec2(0) : corner * 2.0 - 1.0);
    vec2 half_size = (in_box.zw - in_box.xy) * 0.5 * scale;
    float radius = min(in_shape.x * scale, min(half_size.x, half_size.y));

    uv = mix(in_region.xy, in_region.zw, corner);
    from_centre = local - (in_box.xy + in_box.zw) * 0.5 * scale;
    tint = vec4(in_tint.rgb * in_tint.a, in_tint.a);
    shape = is_picture ? vec4(1e5, 1e5, 1, 1e6) : vec4(half_size - radius, radius, in_shape.y > 0.0 ? in_shape.y * scale : 1e6);

    float c = cos(in_place.z), s = sin(in_place.z);
    vec2 pixel = in_place.xy * scale + transform.xy + mat2(c, s, -s, c) * local;
    gl_Position = vec4(pixel / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
