// One scene in the editor.
import { useState } from "preact/hooks";
import type { Page } from "../../core/model/page";
import { Button, IconButton } from "../../core/view/parts/Button";
import { lessonsOf } from "./lessons";
import { isStepCount, MOST_NOTE_CHARS, MOST_STEPS, type Scene } from "./model/format";
import { canStep } from "./model/player";
import { lessonWords } from "./strings";

interface Props {
  page: Page;
  scene: Scene;
  /** The scene's index in the lesson, from 0. */
  place: number;
}

/** Scenes are drawn by their place, so the focus would stay behind when one moves. */
function focusMoveButton(place: number, direction: "up" | "down"): void {
  const scene = document.querySelectorAll("fieldset.scene")[place];
  scene?.querySelector<HTMLElement>(`[data-move="${direction}"]`)?.focus();
}

function SceneHeading({ page, scene, place }: Props) {
  const text = lessonWords();
  const { editor, player } = lessonsOf(page);
  const isLast = place + 1 === editor.scenes.value.length;
  function move(direction: "up" | "down"): void {
    const to = direction === "up" ? place - 1 : place + 1;
    editor.move(place, to);
    focusMoveButton(to, direction);
  }
  return (
    <div class="row">
      <b>{place + 1}</b>
      <code class="muted" translate={false}>
        {scene.link}
      </code>
      <Button
        class="small"
        label={text.show}
        onPress={() => player.start(editor.name(), place + 1)}
      />
      <Button
        class="small"
        label={text.useScreen}
        onPress={() => editor.setLink(place, page.link.peek())}
      />
      <IconButton
        label={text.up}
        icon="up"
        isIdle={place === 0}
        data-move="up"
        onPress={() => move("up")}
      />
      <IconButton
        label={text.down}
        icon="down"
        isIdle={isLast}
        data-move="down"
        onPress={() => move("down")}
      />
      <IconButton label={text.remove} icon="close" onPress={() => editor.remove(place)} />
    </div>
  );
}

function TextField({ page, scene, place, field }: Props & { field: "note" | "answer" }) {
  const { editor } = lessonsOf(page);
  return (
    <label class="field">
      {lessonWords()[field]}
      <textarea
        rows={3}
        maxLength={MOST_NOTE_CHARS}
        value={scene[field]}
        onInput={(event) => editor.setText(place, field, event.currentTarget.value)}
      />
    </label>
  );
}

function StepsField({ page, scene, place }: Props) {
  const text = lessonWords();
  const { editor } = lessonsOf(page);
  const [refused, setRefused] = useState<string>();
  function take({ value, validity }: HTMLInputElement): void {
    const isGood = !validity.badInput && isStepCount(Number(value));
    setRefused(isGood ? undefined : value);
    if (isGood) editor.setSteps(place, Number(value));
  }
  return (
    <>
      <label class="field steps">
        {text.steps}
        <input
          type="number"
          min={0}
          max={MOST_STEPS}
          placeholder="0"
          value={refused ?? (scene.steps || "")}
          aria-invalid={refused !== undefined}
          onInput={(event) => take(event.currentTarget)}
        />
      </label>
      {refused !== undefined && (
        <p class="refusal" role="alert">
          {text.badSteps(MOST_STEPS, scene.steps)}
        </p>
      )}
    </>
  );
}

export function SceneFields(props: Props) {
  const isStepped = canStep(props.page, props.scene);
  return (
    <fieldset class="scene" aria-label={lessonWords().scene(props.place + 1)}>
      <SceneHeading {...props} />
      <div class="row">
        <TextField {...props} field="note" />
        <TextField {...props} field="answer" />
        {isStepped && <StepsField key={props.scene.link} {...props} />}
      </div>
      {!isStepped && <p class="muted">{lessonWords().workStaysHere}</p>}
    </fieldset>
  );
}
