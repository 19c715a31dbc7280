import { choiceKey, optionalKey, unwrapped } from "../../../core/model/link-key";
import type { Task } from "../../../solver/types";
import { TASKS } from "./task";

declare module "../../../core/model/link" {
  interface FeatureKeys {
    task: Task;
    /** A program's search, as `jugs test` links to it. */
    states: string | undefined;
  }
}

const STATES = /^(-?\d+,-?\d+,-?\d+(from-?\d+,-?\d+,-?\d+)?_)+end$/;

export const CHECK_KEYS = {
  task: choiceKey<Task>(["amounts", ...TASKS]),
  states: { ...optionalKey((text) => STATES.exec(unwrapped(text))?.[0]), belongsToPuzzle: true },
};
