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
  rules: Control | null;
  takes_content: boolean;
  has_pocket: boolean;
}

interface OwnGame {
  listing: Listing;
  source: string;
  warnings: string[];
  pages: string[];
}

interface Catalogue {
  version: string;
  native: boolean;
  build: string;
  games: Listing[];
  printing: Control[];
  extras: Control[];
}

interface Order {
  game: string;
  luck: string;
  options: Record<string, unknown>;
  played: string[];
  link: string;
  source: string;
}

interface Work {
  kit: string;
  printing: Record<string, unknown>;
  fonts: string[];
  draft: Record<string, unknown>;
  order: Order | null;
}

interface Refused {
  key: string;
  entries: string[];
  title: string;
  message: string;
}

interface FileKind {
  kind: string;
  game: string;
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

interface Printed {
  code: string;
  digests: string[];
}

interface Changes {
  pages: number[];
  words: string;
}

interface PastKit {
  name: string;
  game: string;
  seed: string;
  options: Record<string, unknown>;
  kit: string;
}

interface View {
  work: Work;
  game: string;
  seed: string;
  name: string;
  options: Record<string, unknown>;
  link: string;
  avoids: boolean;
  printed: Printed;
  pages: PageFacts[];
  pieces: PieceFacts[];
  sheets: Record<string, number>;
  forms: Record<string, number>;
  setting: string;
  parts: Part[];
  warnings: string[];
  refused: Refused[];
}

interface EventForm {
  groups: Record<string, Control[]>;
  fields: Record<string, string>;
}

interface Note {
  kind: string;
  message: string;
}

interface SheetColumn {
  id: string;
  letter: string;
  heading: string;
  field: string;
}

interface SheetRow {
  number: number;
  cells: string[];
  notes: Note[];
}

interface SheetList {
  tab: string;
  columns: SheetColumn[];
  rows: SheetRow[];
  more: number;
}

interface SheetReply {
  value: string;
  label: string;
}

interface SheetQuestion {
  id: string;
  text: string;
  cells: string;
  replies: SheetReply[];
}

interface SheetView {
  questions: SheetQuestion[];
  lists: SheetList[];
  notes: Note[];
  reading: string[];
  tabs: string[];
  people: number;
  faults: number;
}

interface EventWork {
  event: string;
  fonts: string[];
}

interface Attendee {
  id: string;
  name: string;
  large_print: boolean;
  slots: number;
}

interface TableView {
  code: string;
  slot: string;
  game: string;
  title: string;
  room: string;
  gm: string;
  players: string[];
  fewest: number;
  most: number;
  trouble: string[];
}

interface Waiter {
  person: string;
  reason: string;
}

interface SlotView {
  id: string;
  label: string;
  minutes: number;
  tables: TableView[];
  waiting: Waiter[];
  suggestions: string[];
}

interface Schedule {
  work: EventWork;
  id: string;
  title: string;
  about: string;
  seed: string;
  options: Record<string, unknown>;
  content: string;
  games: Record<string, string>;
  has_sheet: boolean;
  holds: string;
  people: Record<string, Attendee>;
  slots: SlotView[];
  warnings: string[];
  news: string[];
  broken: string[];
}

interface Opened {
  schedule: Schedule;
  printed: string;
}

interface Download {
  file: string;
  title: string;
  about: string;
  prints: boolean;
}

interface Build {
  done: number;
  total: number;
  event: string;
  downloads: Download[];
  changes: string[];
  warnings: string[];
}

// The rest belong to the page alone.

/** A kit that the browser keeps, with its history. `version` changes whenever any tab keeps it, and `filed` is what
 * was last saved to a file. Only one that an earlier page kept has `drafts`, and its steps have no `draft`. */
type Project = {
  id: string;
  game: string;
  about: string;
  saved: number;
  history: Work[];
  at: number;
  version?: string;
  filed?: string;
  options?: View["options"];
  drafts?: Record<string, string | boolean>;
  printed?: Printed;
};

/** A kit in the list of what the group has played. It is avoided only while it `counts`. */
type Played = PastKit & { saved: number; counts: boolean };

/** An event that the browser keeps. `printed` is its file as it was last built, in Base64.
 * One that an earlier page kept has no `event_id` or `title`, and each of its steps has its options. */
type KeptEvent = {
  id: string;
  event_id: string;
  title: string;
  about: string;
  saved: number;
  history: (EventWork & { options?: { event?: string } })[];
  at: number;
  version?: string;
  filed?: string;
  printed: string;
};
type Reading = { file: Upload; answers: Record<string, string>; sheet: string; encoding: string };
type Destination = { slot: string; code?: string; game?: string; gm?: boolean };
type Seat = { person: string; slot: string; code: string; gm: boolean };
type Change = { kind: string } & Record<string, unknown>;

type Answer = { status: number; kind: string; body: ArrayBuffer };
type Child = Node | string | false | null | undefined;
