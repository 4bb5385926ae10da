// Shows the game's frames on the canvas with WebGL2, and sets that up again if the browser takes it away.

import { notify, withdraw } from "./notices.js";
import { COVER, PLAIN } from "./shaders.js";
import { nextTask, touch } from "./slices.js";
import { BLOOM, ENCODED_TUBE, RECEIVE, SCATTER } from "./tubes.js";

const [FRAME_WIDTH, FRAME_HEIGHT] = [640, 360];
export const FRAME_BYTES = FRAME_WIDTH * FRAME_HEIGHT * 4;
/** How long to wait before asking again whether the shaders are compiled, in milliseconds. */
const POLL = 10;

export class Screen {
  #gl;
  /** @type {Awaited<ReturnType<typeof setUp>>} */
  #kit;
  #ready;
  #isStale = false;

  /** @param {HTMLCanvasElement} canvas */
  static async open(canvas) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    await nextTask();
    return gl && new Screen(gl);
  }

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#ready = this.#prepare();
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for the context back.
      event.preventDefault();
      [this.#kit, this.#isStale] = [undefined, true];
      const reload = { label: "Reload", run: () => location.reload() };
      notify("graphics", "The browser has taken the graphics away. Play is paused until they come back.", reload);
    });
    gl.canvas.addEventListener("webglcontextrestored", async () => {
      await this.#prepare();
      if (this.#kit) withdraw("graphics");
    });
  }

  async #prepare() {
    this.#kit = await setUp(this.#gl);
  }

  /** The first frame costs the browser several times what later ones do, so a black one goes ahead. */
  async warmUp() {
    await this.#ready;
    const black = new Uint8Array(FRAME_BYTES);
    await touch(black.buffer);
    const { width, height } = this.#gl.canvas;
    this.present(black, width, height, 1);
  }

  isStale() {
    return this.#isStale;
  }

  /**
   * Fills the canvas with the frame, centred and `zoom` times as large, and says whether it could.
   * @param {Uint8Array} frame
   * @param {number} width
   * @param {number} height
   * @param {number} zoom
   * @param {Float32Array} [tube] The CRT's uniforms, if it is on.
   */
  present(frame, width, height, zoom, tube) {
    const [gl, kit] = [this.#gl, this.#kit];
    if (!kit) return false;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.bindTexture(gl.TEXTURE_2D, kit.frame);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, FRAME_WIDTH, FRAME_HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, frame);
    if (tube) {
      gl.bufferData(gl.UNIFORM_BUFFER, tube, gl.DYNAMIC_DRAW);
      for (const { program, target, next } of kit.preparations) {
        gl.useProgram(program);
        this.#draw(target.framebuffer, target.width, target.height);
        gl.bindTexture(gl.TEXTURE_2D, next);
      }
      gl.useProgram(kit.tube);
    } else {
      gl.useProgram(kit.plain);
      gl.uniform1f(kit.plainHeight, height);
      gl.uniform1f(kit.zoom, zoom);
      const margin = (/** @type {number} */ spare) => Math.floor(spare / 2 + 0.001);
      gl.uniform2f(kit.corner, margin(width - FRAME_WIDTH * zoom), margin(height - FRAME_HEIGHT * zoom));
    }
    this.#draw(null, width, height);
    this.#isStale = false;
    return true;
  }

  /**
   * @param {WebGLFramebuffer | null} target
   * @param {number} width
   * @param {number} height
   */
  #draw(target, width, height) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.viewport(0, 0, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }
}

/**
 * Makes all that drawing needs, a little in each task. It gives nothing if the context is lost meanwhile.
 * The CRT's uniform buffer is left bound, its glow is on texture unit 1, and unit 0 is the active one.
 * @param {WebGL2RenderingContext} gl
 */
async function setUp(gl) {
  const passes = [RECEIVE, SCATTER, BLOOM, ENCODED_TUBE];
  const programs = await compile(gl, [PLAIN, ...passes.map(({ code }) => code)]);
  if (!programs) return undefined;
  const [plain, receive, scatter, bloom, tube] = programs;
  for (const [index, { glow }] of passes.entries()) {
    gl.useProgram(programs[index + 1]);
    if (glow) gl.uniform1i(gl.getUniformLocation(programs[index + 1], glow), 1);
    await nextTask();
  }
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.activeTexture(gl.TEXTURE1);
  const glow = target(gl, FRAME_WIDTH / 2, FRAME_HEIGHT / 2);
  gl.activeTexture(gl.TEXTURE0);
  const [received, bloomed] = [target(gl, FRAME_WIDTH, FRAME_HEIGHT), target(gl, FRAME_WIDTH, FRAME_HEIGHT)];
  const kit = {
    frame: texture(gl, gl.SRGB8_ALPHA8, FRAME_WIDTH, FRAME_HEIGHT),
    // The passes before the tube's, each with the picture that the next one reads.
    preparations: [
      { program: receive, target: received, next: received.texture },
      { program: scatter, target: glow, next: received.texture },
      { program: bloom, target: bloomed, next: bloomed.texture },
    ],
    tube,
    plain,
    corner: gl.getUniformLocation(plain, "corner"),
    zoom: gl.getUniformLocation(plain, "zoom"),
    plainHeight: gl.getUniformLocation(plain, "canvasHeight"),
  };
  return gl.isContextLost() ? undefined : kit;
}

/**
 * A texture that can be drawn on.
 * @param {WebGL2RenderingContext} gl
 * @param {number} width
 * @param {number} height
 */
function target(gl, width, height) {
  const made = { framebuffer: gl.createFramebuffer(), texture: texture(gl, gl.RGB10_A2, width, height), width, height };
  gl.bindFramebuffer(gl.FRAMEBUFFER, made.framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, made.texture, 0);
  return made;
}

/**
 * It is left bound to the active unit.
 * @param {WebGL2RenderingContext} gl
 * @param {GLenum} format
 * @param {number} width
 * @param {number} height
 */
function texture(gl, format, width, height) {
  const made = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, made);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  return made;
}

/**
 * Makes a program of each fragment shader. Any question about one would stop the page until it is compiled, so none
 * is asked before the browser says that all are.
 * @param {WebGL2RenderingContext} gl
 * @param {string[]} fragments
 */
async function compile(gl, fragments) {
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  /** @type {WebGLProgram[]} */
  const programs = [];
  for (const fragment of fragments) {
    await nextTask();
    programs.push(link(gl, fragment));
  }
  // A browser that compiles in turn has finished once it reaches this.
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const isPending = () =>
    (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) ||
    (parallel && programs.some((program) => gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false));
  while (isPending()) await new Promise((resolve) => setTimeout(resolve, POLL));
  for (const program of programs) {
    await nextTask();
    if (gl.getProgramParameter(program, gl.LINK_STATUS)) continue;
    if (gl.isContextLost()) return undefined;
    throw new Error(`a shader was refused: ${gl.getProgramInfoLog(program)}`);
  }
  return programs;
}

/**
 * @param {WebGL2RenderingContext} gl
 * @param {string} fragment
 */
function link(gl, fragment) {
  const program = gl.createProgram();
  for (const { kind, code } of [
    { kind: gl.VERTEX_SHADER, code: COVER },
    { kind: gl.FRAGMENT_SHADER, code: fragment },
  ]) {
    // There is none if the context is lost again meanwhile.
    const shader = gl.createShader(kind);
    if (!shader) continue;
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}
