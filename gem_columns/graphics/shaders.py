"""The GLSL that draws a hall. Positions are in fractions of its height: x from the middle, and y down."""

from typing import NamedTuple


class ShaderSource(NamedTuple):
    """The GLSL source of one shader program."""

    vertex_shader: str
    fragment_shader: str


_COMMON = """#version 330
uniform vec2 seen;  // how much of the hall the window shows, across and down
const float WIDTH = 16.0 / 9.0;
"""
_QUAD = """
in vec2 corner;  // from -1 to 1 across a buffer, whose top row is first
out vec2 place;
out vec2 pixel;  // from 0 to 1, from the top left
void main() {
    gl_Position = vec4(corner, 0.0, 1.0);
    place = corner * seen / 2.0 + vec2(0.0, 0.5);
    pixel = corner / 2.0 + 0.5;
}
"""

LAYERS = ShaderSource(
    _COMMON + _QUAD,
    _COMMON
    + """
uniform sampler2D distant, middle, nearest, glow;
uniform mat3 motions;  // each layer's drift, sway and ripple
uniform float time;
uniform vec2 reveal;  // the heights between which the wipe goes from the new hall to the old
in vec2 place;
in vec2 pixel;
out vec4 colour;

vec4 layer(sampler2D pixels, vec3 motion) {
    float wind = sin(0.7 * time + 2.0 * place.x) * (1.0 - place.y) * (1.0 - place.y);
    float waver = sin(1.3 * time + 46.0 * place.y + 5.0 * place.x);
    float shift = dot(motion, vec3(sin(0.11 * time), wind, waver)) * min(time, 1.0);
    return texture(pixels, vec2((place.x + shift) / WIDTH + 0.5, place.y));
}

void main() {
    vec4 second = layer(middle, motions[1]), third = layer(nearest, motions[2]);
    vec3 scene = mix(mix(layer(distant, motions[0]).rgb, second.rgb, second.a), third.rgb, third.a);
    scene += 0.3 * layer(glow, vec3(0.0)).rgb;
    colour = vec4(scene, 1.0 - smoothstep(reveal.x, reveal.y, 1.0 - pixel.y));
}
""",
)

# Its colour is added to the image, and its alpha darkens that.
MOOD = ShaderSource(
    _COMMON + _QUAD,
    _COMMON
    + """
uniform sampler2D glow, occlusion;
uniform float heat, gloom, calm;
uniform vec3 accent;
in vec2 place;
in vec2 pixel;
out vec4 colour;

void main() {
    float open = (1.0 - texture(occlusion, pixel).a) * clamp((abs(place.x) - calm) * 6.0, 0.0, 1.0);
    vec3 lights = texture(glow, vec2(place.x / WIDTH + 0.5, place.y)).rgb;
    vec3 added = heat * (0.8 * lights + 0.1 * accent) + gloom * vec3(0.09, 0.0, 0.01);
    colour = open * vec4(added, 0.68 * gloom);
}
""",
)

PARTICLES = ShaderSource(
    _COMMON
    + """
uniform float time, heat;
in vec2 corner;
in vec4 area, look, course;  // look: colour and shape; course: velocity, seconds and wander
in vec2 own;  // size and seed
out vec2 spot;
out vec2 pixel;
flat out vec4 ink;

float chance(float seed) { return fract(sin(seed * 12.9898) * 43758.5453); }

void main() {
    float lives = time / course.z + own.y, done = fract(lives), seed = mod(floor(lives), 97.0) + 31.0 * own.y;
    vec2 place = mix(area.xy, area.zw, vec2(chance(seed), chance(seed + 0.37))) + course.xy * course.z * done;
    place += course.w * sin(vec2(7.0, 5.0) * done + seed);

    int shape = int(look.a);
    vec2 along = vec2(1.0, 0.0);
    if (shape == 3) along = sin(seed + 6.0 * done + vec2(1.5708, 0.0));
    if (shape == 4) along = normalize(course.xy + 1e-6);
    if (shape == 5) along = vec2(0.29, 0.96);
    float narrow = shape == 3 ? 0.34 : shape == 4 ? 0.07 : shape == 5 ? 0.13 : 1.0;
    place += (corner.x * along + corner.y * narrow * vec2(-along.y, along.x)) * own.x / 2.0;

    gl_Position = vec4(vec2(place.x, 0.5 - place.y) * 2.0 / seen, 0.0, 1.0);
    spot = corner;
    pixel = gl_Position.xy * vec2(0.5, -0.5) + 0.5;
    float aside = mix(0.3, 1.0, smoothstep(0.35, 0.55, abs(place.x)));  // faint behind the words
    ink = vec4(look.rgb * min(1.0, 4.0 * min(done, 1.0 - done)) * aside * (0.8 + 0.7 * heat), look.a);
}
""",
    _COMMON
    + """
uniform sampler2D occlusion;
uniform float strength;
in vec2 spot;
in vec2 pixel;
flat in vec4 ink;
out vec4 colour;

void main() {
    int shape = int(ink.a);
    vec2 edge = 1.0 - abs(spot);
    float within = max(0.0, 1.0 - length(spot)), lit = within * within * 2.0;
    if (shape == 1) lit = max(0.0, 1.0 - abs(within - 0.2) * 6.0) * 0.8 + 0.15 * step(0.2, within);
    if (shape == 2) lit = max(0.0, 1.0 - sqrt(abs(spot.x)) - sqrt(abs(spot.y))) * 3.0;
    if (shape == 3) lit = clamp((1.0 - spot.x * spot.x - abs(spot.y)) * 4.0, 0.0, 1.0);
    if (shape == 4) lit = edge.y * (spot.x + 1.0) / 2.0 * min(1.0, 8.0 * edge.x);
    if (shape == 5) lit = edge.y * edge.y * edge.x * 0.5;
    colour = vec4(ink.rgb * min(lit, 1.0) * strength * (1.0 - texture(occlusion, pixel).a), 0.0);
}
""",
)
