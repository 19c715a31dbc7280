// What the search being watched has found: the C values, or the way to a goal.
import { isRoomy } from "../../browser/screen";
import { words } from "../../strings";
import { Button, CopyButton } from "../../view/parts/Button";
import { classes } from "../../view/parts/classes";
import { Dialog, DialogButton } from "../../view/parts/Dialog";
import { AmountsLine, type Remark } from "../../view/values/AmountsLine";
import { ValueStrip } from "../../view/values/ValueStrip";
import {
  type Amounts,
  answerOf,
  firstOfAnswer,
  MOST_COPIED,
  marksOf,
  worthAsking,
} from "../model/answer";
import { MOST_LISTED, type Watch } from "../model/watch";
import { AskField } from "./AskField";
import { GoalOutcomes } from "./GoalOutcomes";

/** Up to here every screen has a tile for each amount and room for their list. */
const ALWAYS_TILES = 10;

interface Props {
  watch: Watch;
}

function titleOf({ isComplete, count }: Amounts, isLong: boolean): string {
  const { values } = words();
  if (isLong) return isComplete ? values.answerWithCount(count) : values.soFarWithCount(count);
  return isComplete ? values.answer : values.soFar;
}

/** All of the list that the page holds, and the field for asking about any amount. */
function AmountsDialog({ watch, amounts }: Props & { amounts: Amounts }) {
  const { values } = words();
  return (
    <Dialog title={values.title} isWide>
      {!isRoomy.value && <AskField watch={watch} />}
      {amounts.count > MOST_COPIED && <p class="warning">{values.tooManyToCopy(MOST_COPIED)}</p>}
      <p>
        {titleOf(amounts, true)} {amounts.count > MOST_LISTED && values.firstOnly(MOST_LISTED)}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what has the focus */}
      <p class="all-amounts" tabIndex={0}>
        {amounts.list}
      </p>
    </Dialog>
  );
}

/** Copy keeps its place before the end, so that the tiles stay put. */
function Actions({ watch, amounts, isLong }: Props & { amounts: Amounts; isLong: boolean }) {
  const { values, copy } = words();
  const dialog = <AmountsDialog watch={watch} amounts={amounts} />;
  const copier =
    amounts.count > MOST_COPIED ? (
      <DialogButton class="small" label={copy}>
        {dialog}
      </DialogButton>
    ) : (
      <CopyButton
        data-copy={amounts.isComplete ? "" : undefined}
        text={() => firstOfAnswer(watch, amounts.count)}
      />
    );
  return (
    <div class="line value-actions">
      {isLong && isRoomy.value && <AskField key={watch.question.text.jugs} watch={watch} />}
      {isLong && (
        <DialogButton class="small icon-only" label={values.all} icon="more">
          {dialog}
        </DialogButton>
      )}
      <div class={amounts.isComplete ? undefined : "to-come"}>{copier}</div>
    </div>
  );
}

function Strip({ watch }: Props) {
  const drawn = watch.drawn.value;
  const isHeld = watch.isHeld.value;
  const focus = watch.focus.value;
  const isSettled = drawn.isDone.value && drawn.progress.value.status === "exhausted";
  return (
    <ValueStrip
      capacity={watch.question.capacities[2] ?? 0}
      {...marksOf(drawn)}
      isSettled={isSettled && !isHeld}
      chosen={focus.kind === "amount" ? focus.amount : undefined}
      onChoose={(amount) => watch.explain(String(amount))}
    />
  );
}

/** "Why 8? Why not 3?" */
function invitationsOf(watch: Watch): Remark[] {
  const { values } = words();
  const { reached, missing } = worthAsking(watch);
  const questions = [{ amount: reached, label: values.why(reached) }];
  if (missing !== undefined) questions.push({ amount: missing, label: values.whyNot(missing) });
  const text = questions.map(({ label }) => label).join(" ");
  const buttons = questions.map(({ amount, label }) => (
    <Button
      key={label}
      class="quiet offer"
      label={label}
      onPress={() => watch.explain(String(amount))}
    />
  ));
  return [
    { text, drawn: buttons },
    { text: questions.at(-1)?.label ?? "", drawn: buttons.at(-1) },
  ];
}

/** The list follows the animation, so that an amount joins it as its card lands. */
function FoundLine({ watch, isLong, isAnswer }: Props & { isLong: boolean; isAnswer: boolean }) {
  const amounts = answerOf(watch, watch.drawn.value);
  if (amounts.kind !== "amounts") return null;
  // Until the end, a few tiles say it all.
  if (!isLong && !amounts.isComplete)
    return <p class="amounts-line muted">{words().values.soFar}</p>;
  const invites = amounts.isComplete && !watch.isBeyond.value && !watch.explanation.value;
  return (
    <AmountsLine
      title={titleOf(amounts, isLong)}
      list={amounts.list}
      count={amounts.count}
      isAnswer={isAnswer}
      aside={invites ? invitationsOf(watch) : undefined}
    />
  );
}

function Held({ watch }: Props) {
  const { values, header } = words();
  return (
    <>
      <p class="amounts-line muted">{values.held}</p>
      <Button
        class="small value-actions"
        label={header.revealAnswer}
        onPress={() => watch.setHeld(false)}
      />
    </>
  );
}

export function AnswerPanel({ watch }: Props) {
  const { title } = words().values;
  const answer = answerOf(watch, watch.cursor);
  if (!watch.isThreeJugs) {
    return (
      <section class="panel values goal" aria-label={title}>
        {answer.kind === "goal" ? (
          <GoalOutcomes watch={watch} goal={answer} />
        ) : (
          <Held watch={watch} />
        )}
      </section>
    );
  }
  const found = watch.hooks.found.value;
  const isLong = (watch.question.capacities[2] ?? 0) > ALWAYS_TILES;
  return (
    <section
      class={classes("panel values amounts", { short: !isLong })}
      aria-label={title}
      data-found={found.list}
      data-count={found.count}
    >
      {answer.kind === "amounts" ? (
        <FoundLine watch={watch} isLong={isLong} isAnswer={answer.isComplete} />
      ) : (
        <Held watch={watch} />
      )}
      {!watch.isBeyond.value && <Strip watch={watch} />}
      {answer.kind === "amounts" && <Actions watch={watch} amounts={answer} isLong={isLong} />}
    </section>
  );
}
