#version 330
// Every mote's place follows from its own four random numbers, so that Python moves none of them.

uniform vec2 page;
uniform vec2 travelled;  // by a mote of the middle distance
uniform vec2 velocity;
uniform float time;
uniform vec3 habit;  // size, sway, spin
uniform vec2 rows;   // the part of the pictures that is not clear, which for rain is very little

in vec4 in_dice;
noperspective out vec2 uv;
flat out float opacity;

const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 0), vec2(1, 1), vec2(0, 1));
const float TAU = 6.2831853, KINDS = 8.0, MARGIN = 60.0;

void main() {
    float nearness = 0.55 + 0.75 * in_dice.z * in_dice.z, phase = TAU * fract(in_dice.w * 37.0);
    float beat = time * (1.0 + in_dice.w) + phase;
    vec2 field = page + 2.0 * MARGIN;
    vec2 sway = habit.y * vec2(sin(beat), 0.5 * cos(1.7 * beat));
    vec2 place = mod(in_dice.xy * field + (travelled + sway) * nearness, field) - MARGIN;

    vec2 corner = CORNERS[gl_VertexID % 6];
    corner.y = mix(rows.x, rows.y, corner.y);
    vec2 local = (corner - 0.5) * habit.x * nearness;
    float angle = atan(velocity.y, velocity.x + 1e-3);
    if (habit.z > 0.0) {
        angle = phase + time * TAU * habit.z * (2.0 * in_dice.x - 1.0);
        local.y *= 0.75 + 0.25 * sin(3.0 * beat);  // it tumbles
    }
    float c = cos(angle), s = sin(angle);
    uv = vec2((floor(in_dice.w * KINDS) + corner.x) / KINDS, corner.y);
    opacity = 0.55 + 0.45 * in_dice.z;
    gl_Position = vec4((place + mat2(c, s, -s, c) * local) / page * vec2(2, -2) + vec2(-1, 1), 0, 1);
}
