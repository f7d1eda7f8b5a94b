// Written by `cargo xtask renew` from the Rust types of the same names.

export type Action = { id: string, label: string, icon: Picture | null, emphasis: Emphasis, enabled: boolean };

export type AppEvent = { "kind": "tap", x: number, y: number } | { "kind": "grab", x: number, y: number } | { "kind": "release", x: number, y: number } | { "kind": "press", id: string } | { "kind": "edit", id: string, text: string } | { "kind": "scrub", id: string, x: number } | { "kind": "back" } | { "kind": "pause" } | { "kind": "resume" } | { "kind": "configure", device: Device } | { "kind": "openText", text: string } | { "kind": "openShared", bytes: Array<number> } | { "kind": "openFile", bytes: Array<number> } | { "kind": "fetched", id: number, status: number, body: string } | { "kind": "fetchFailed", id: number } | { "kind": "fileNotSaved", cancelled: boolean };

export type Block = { "kind": "board", board: Board } | { "kind": "illustration", illustration: Illustration } | { "kind": "player", player: PlayerStrip } | { "kind": "status", status: StatusLine } | { "kind": "paragraph", paragraph: Paragraph } | { "kind": "row", row: ListRow } | { "kind": "choice", choice: Choice } | { "kind": "toggle", toggle: Switch } | { "kind": "levels", tiles: Array<LevelTile> } | { "kind": "field", field: TextInput } | { "kind": "moves", moves: Array<MoveEntry> };

export type Board = { picture: Picture, animation: number, durationMs: number, label: string, spots: Array<Spot>, spotSize: number, position: string };

export type BoardLayout = { beside: boolean, board: number, column: number, margin: number, gap: number, strip: number, bar: number, compactTextScale: number, twoColumns: boolean, half: number, gutter: number };

export type Choice = { label: string, options: Array<ChoiceOption> };

export type ChoiceOption = { label: string, chosen: boolean, action: string };

export type Device = { locales: Array<string>, utcOffsetSeconds: number, dark: boolean, reducedMotion: boolean };

export type Effect = { "kind": "sound", name: string } | { "kind": "vibrate", haptic: Haptic } | { "kind": "announce", text: string } | { "kind": "share", text: string } | { "kind": "copy", text: string } | { "kind": "openLink", url: string } | { "kind": "saveFile", name: string, text: string } | { "kind": "pickFile", maxBytes: number } | { "kind": "fetch", request: HttpRequest } | { "kind": "cancelFetch", id: number } | { "kind": "shareFile", name: string, mediaType: string, bytes: string };

export type Emphasis = "plain" | "primary" | "destructive";

export type FieldKind = "name" | "roomCode" | "address" | "notation";

export type Figure = { "kind": "disc", radius: number } | { "kind": "ring", radius: number, width: number } | { "kind": "lines", lines: Array<Array<Xy>>, width: number } | { "kind": "polygons", polygons: Array<Array<Xy>> } | { "kind": "caption", text: string, size: number };

export type FromPage = { "kind": "start" } & Greeting | { "kind": "event", event: AppEvent } | { "kind": "measured" } & SafeArea | { "kind": "picked", more: boolean } | { "kind": "stored", outcome: Outcome } | { "kind": "beat" } | { "kind": "ping" };

export type FromWorker = { "kind": "wakeIn", ms: number } | { "kind": "run", id: number, packs: Array<string> } | { "kind": "draw", id: number } | { "kind": "drop", id: number } | { "kind": "answered", id: number } | { "kind": "sound", name: string };

export type Greeting = { device: Device, byHand: boolean };

export type Haptic = "light" | "firm" | "refusal" | "success";

export type HttpRequest = { id: number, method: string, url: string, headers: { [key in string]: string }, body: string | null, timeoutMs: number };

export type Illustration = { picture: Picture, label: string, maxWidth: number, scrub: string | null };

export type LevelTile = { text: string, label: string, chosen: boolean, beaten: boolean, suggested: boolean, action: string, picture: Picture | null, name: string | null };

export type ListRow = { picture: Picture | null, pictureWidth: number, title: string, subtitle: string | null, value: string | null, action: string | null, style: RowStyle | null };

export type MoveEntry = { text: string, tone: Tone, current: boolean, action: string | null };

export type Opening = { entropy: Array<number>, address: string, server: string | null, standalone: boolean | null, afterCrash: boolean };

export type Outcome = "done" | "full" | "failed";

export type Palette = { dark: boolean, page: number, card: number, text: number, quiet: number, board: number, line: number, blue: number, red: number, accent: number, warning: number };

export type Paragraph = { text: string, style: TextStyle, upsideDown: boolean };

export type Picture = { height: number, sprites: Array<Sprite> };

export type PlayerStrip = { emblem: Picture, name: string, detail: string | null, clock: string | null, clockTone: Tone, count: string, active: boolean, upsideDown: boolean, label: string, portrait: Picture | null, speech: string | null };

export type Pose = { atMs: number, x: number, y: number, scaleX: number, scaleY: number, opacity: number };

export type RowStyle = "card" | "tile";

export type SafeArea = { width: number, height: number, textScale: number };

export type Screen = { id: string, depth: number, title: string, back: string | null, titleActions: Array<Action>, blocks: Array<Block>, bar: Array<Action>, sheet: Sheet | null, palette: Palette, theme: Theme, language: string, keepAwake: boolean, gestures: { [key in string]: Effect }, secondColumn: number | null, logo: Picture | null };

export type Sheet = { title: string, close: string, blocks: Array<Block>, bar: Array<Action> };

export type Spot = { name: string, x: number, y: number, label: string, role: SpotRole };

export type SpotRole = "plain" | "movable" | "selected" | "target";

export type Sprite = { figure: Figure, rgb: number, poses: Array<Pose>, held: boolean };

export type StatusLine = { text: string, tone: Tone };

export type Switch = { label: string, on: boolean, action: string };

export type TextInput = { id: string, label: string, text: string, placeholder: string, error: string | null, multiline: boolean, submit: string | null, kind: FieldKind | null, paste: string | null };

export type TextStyle = "heading" | "body" | "caption" | "code";

export type Theme = "system" | "light" | "dark";

export type ToPage = { "kind": "welcome", build: string, sounds: Array<string> } | { "kind": "show", screen: Screen, blocks: Array<Block | null> } | { "kind": "layout", layout: BoardLayout } | { "kind": "perform", effect: Effect } | { "kind": "read", name: string } | { "kind": "write", name: string } | { "kind": "remove", name: string } | { "kind": "beat" };

export type ToWorker = { "kind": "open" } & Opening | { "kind": "pack", name: string } | { "kind": "wake" } | { "kind": "makeSounds" } | { "kind": "run", id: number } | { "kind": "answered", id: number } | { "kind": "taskFailed", id: number };

export type Tone = "plain" | "quiet" | "good" | "warning" | "bad";

export type Words = { connecting: string, copied: string, failed: string, networkFull: string, offline: string, otherTab: string, retry: string, serverFull: string, tooFast: string, tooLarge: string, tooManyFiles: string };

export type Xy = { x: number, y: number };
