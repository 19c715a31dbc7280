// The lessons that this browser keeps, each encoded as in a link.
import type { Kept, Kind } from "../../../core/model/shelf";
import { excerpt, plain } from "../../../core/strings/notation";
import { lessonWords } from "../strings";
import { decodeLesson, type Reading, type Scene } from "./format";

/** The header lists the lessons at every step, and decoding one checks each of its scenes. */
const readings = new WeakMap<Kept, Reading>();

function scenesOf(item: Kept): Scene[] | undefined {
  const reading = readings.get(item) ?? decodeLesson(item.text);
  readings.set(item, reading);
  return reading.scenes;
}

export const sceneCountOf = (item: Kept): number => scenesOf(item)?.length ?? 0;

function summary(item: Kept): string {
  const scenes = scenesOf(item);
  if (!scenes) return lessonWords().unreadable.summary;
  const note = scenes.find((scene) => scene.note)?.note ?? "";
  return lessonWords().summary(scenes.length, excerpt(plain(note)));
}

const numbered = (name: string, number: number): string =>
  number > 1 ? `${name} ${number}` : name;

export const OWN_LESSONS: Kind = {
  name: "lesson",
  title: () => lessonWords().allOwn,
  label: ({ number }) => numbered(lessonWords().own, number),
  summary,
  older: [{ id: "own", name: "lesson", scope: "own", field: "encoded" }],
};

export const LINKED_LESSONS: Kind = {
  name: "linked-lesson",
  title: () => lessonWords().allLinked,
  label: ({ number }) => numbered(lessonWords().linked, number),
  summary,
};

/** What a link calls one of the person's own lessons. */
export const nameOf = ({ id }: Kept): string => (id === "own" ? id : `own-${id}`);

export const isOwn = (name: string): boolean => /^own(-|$)/.test(name);
