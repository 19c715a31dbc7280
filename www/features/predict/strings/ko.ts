import { action, bold, withParticle as p } from "../../../core/strings/korean";
import { grouped, tuple } from "../../../core/strings/notation";
import type english from "./en";

export default {
  label: "예측",
  description: "다음 레벨의 상태를 보기 전에 맞혀 봅니다.",
  title: "내 예측",
  ask: (level, entered, asked, size, move) =>
    `**레벨 ${level}:** 한 번 더 ${move === "pour" ? "부으면" : "움직이면"} 어떤 새 상태가 나올까요? ${asked}개 중 ${entered}개 입력${size > asked ? ` (${grouped(size)}개 중 아무거나 ${asked}개)` : ""}`,
  amountIn: (jug) => `${jug}의 양`,
  enter: "입력",
  verdicts: (move) => ({
    right: (_, guess) => `**정답:** ${guess}`,
    alreadyEntered: (_, guess) => `${p(guess, "은")} 이미 입력했습니다.`,
    earlier: ({ level }, guess) =>
      `${p(guess, "은")} 레벨 ${level}에서 이미 나왔으므로 새 상태가 아닙니다.`,
    later: ({ level }, guess) =>
      `${p(guess, "은")} 더 뒤의 레벨에 나옵니다. ${grouped(level)}번 ${move === "pour" ? "부어야" : "움직여야"} 합니다.`,
    island: ({ halfway }, guess) =>
      halfway
        ? `**${move === "pour" ? "붓다가" : "동작"} 중간에 멈출 수는 없습니다.** ${tuple(halfway[0])}일 때 ${p(action({ from: halfway[1], to: halfway[2] }), "을")} 하면 ${p(guess, "을")} 지나칩니다. 그 상태는 도달할 수 없는 섬에 있습니다.`
        : `${p(guess, "은")} **섬**에 있습니다. 도달한 어떤 상태에서도 나오지 않습니다.`,
    divisor: ({ divisor }, guess) =>
      `${guess}에는 도달할 수 없습니다. 물의 양은 용량처럼 언제나 ${divisor}의 배수입니다.`,
    waterNotConserved: ({ total, water }, guess) =>
      `물의 양이 보존되지 않습니다. ${guess}의 합은 ${total}인데 처음 물은 ${water}입니다.`,
    overCapacity: ({ jug, capacity }, guess) =>
      `${p(guess, "은")} 용량을 넘습니다. ${jug}의 용량은 ${capacity}입니다.`,
    noPourStops: (_, guess) =>
      move === "pour"
        ? `${guess}에서 멈추는 붓기는 없습니다. 붓고 나면 비거나 가득 찬 물통이 꼭 생깁니다.`
        : `${guess}에서 멈추는 동작은 없습니다. 동작이 끝나면 비거나 가득 찬 물통이 꼭 생깁니다.`,
    notThisLevel: (_, guess) => `${p(guess, "은")} 이 레벨에도, 앞의 레벨에도 없습니다.`,
  }),
  hintButton: "힌트",
  answerButton: "정답 보기",
  hint: (state, move) => `힌트: ${bold(state)} 상태에서 **${action(move)}**`,
  given: (state) => `정답은 ${bold(state)}입니다.`,
  finish: "그만하기",
  score: (unaided, asked) => `**점수:** 도움 없이 **${asked}개 중 ${unaided}개**를 맞혔습니다.`,
  details: ({ afterHint, early, given, wrong }) =>
    `힌트를 보고 맞힘 ${afterHint}개, ${early ? `너무 일찍 입력했다가 맞힘 ${early}개, ` : ""}정답을 봄 ${given}개, 틀린 입력 ${wrong}번`,
  goOn: "이어서 하기",
  again: "처음부터",
  undoAgain: "되살리기",
  similar: "비슷한 크기의 새 문제",
  waiting: "탐색이 아직 이 레벨까지 오지 않았습니다.",
  skipTo: (level) => `레벨 ${level}부터 시작`,
  keyList: [
    ["→, PageDown", "힌트, 그다음 정답"],
    ["←, PageUp", "정답이나 힌트 다시 가리기"],
  ],
} satisfies typeof english;
