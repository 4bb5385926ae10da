/** The fields of the game's state that the tests read. */
type State = {
  tick: number;
  hash: string;
  scene: string;
  area?: string;
  difficulty?: string;
  hero: { pos: [number, number]; attack: string | null; spell: string | null; form: string };
  heroes: { pos: [number, number] }[];
  progress: { finished: boolean };
};

/** A point of the picture, in its pixels. */
type Place = [number, number];
/** The screen in front under its name, and where its enabled buttons are. */
type Menu = [Record<string, { menu: { buttons: { item: unknown; enabled: boolean }[] } }>, Place[]];

declare var glyphbound: { state(): State; menu(): Menu | null };
/** Runs one frame, this many ticks after the last. Only a page with a stopped clock has it. */
declare var advance: (ticks: number) => void;
/** Each test's own stand-ins and notes. */
declare var pad: { buttons: { pressed: boolean; value: number }[]; axes: number[] };
declare var tap: AnalyserNode;
declare var loser: WEBGL_lose_context;
