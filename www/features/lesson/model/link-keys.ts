import { indexKey, optionalKey, unwrapped } from "../../../core/model/link-key";

declare module "../../../core/model/link" {
  interface FeatureKeys {
    /** `intro`, `graphs`, `own`, `own-ID`, `file`, or a whole lesson. */
    lesson: string | undefined;
    scene: number | undefined;
    beat: number | undefined;
  }
}

export const LESSON_KEYS = {
  lesson: optionalKey(unwrapped),
  scene: indexKey(1),
  beat: indexKey(0),
};
export const NO_LESSON = { lesson: undefined, scene: undefined, beat: undefined };
