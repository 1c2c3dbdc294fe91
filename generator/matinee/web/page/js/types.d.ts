// The shapes that web/*.py sends. tests/web/test_page_types.py holds the two in step.

interface Control {
  name: string;
  label: string;
  kind: string;
  value: unknown;
  help: string;
  low: number | null;
  high: number | null;
  choices: Record<string, string>;
  children: Control[];
  rerolls: boolean;
  unavailable: string;
}

interface Listing {
  id: string;
  title: string;
  blurb: string;
  party: string;
  length: string;
  dark: string;
  accent: string;
  face: string;
  pictures: string[];
  options: Control[];
  rules: Control[];
  takes_content: boolean;
}

interface Catalogue {
  version: string;
  native: boolean;
  games: Listing[];
  printing: Control[];
  extras: Control[];
}

interface Work {
  kit: string;
  printing: Record<string, unknown>;
  fonts: string[];
}

interface Upload {
  name: string;
  data: string;
}

interface PageFacts {
  key: string;
  title: string;
  width: number;
  height: number;
}

interface PieceFacts {
  id: string;
  title: string;
  use: string;
  need: string;
  stock: string;
  pages: string;
}

interface Part {
  path: string;
  group: string;
  title: string;
  reroll: string;
}

interface Spot {
  part: string;
  field: string;
  box: [number, number, number, number];
}

interface Alternative {
  title: string;
  text: string;
}

interface View {
  work: Work;
  game: string;
  seed: string;
  name: string;
  options: Record<string, unknown>;
  link: string;
  pages: PageFacts[];
  pieces: PieceFacts[];
  sheets: Record<string, number>;
  setting: string;
  parts: Part[];
  warnings: string[];
}

// The rest belong to the page alone.

/** A kit that the browser keeps, with its history. */
type Project = {
  id: string;
  game: string;
  about: string;
  saved: number;
  history: Work[];
  at: number;
  drafts: Record<string, string | boolean>;
};

type Answer = { status: number; kind: string; body: ArrayBuffer };
type Child = Node | string | false | null | undefined;
