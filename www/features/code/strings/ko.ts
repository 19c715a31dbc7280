import { withParticle as p } from "../../../core/strings/korean";
import { tuple } from "../../../core/strings/notation";
import type english from "./en";

export default {
  code: "코드",
  language: "코드 언어",
  pseudo: "의사 코드",
  onlyPseudo: "이 탐색과 문제에는 의사 코드만 있습니다.",
  upTo200: "이 배열은 용량 200까지만 담을 수 있습니다.",
  poursFrom: (state) => `${tuple(state)}에서 해 보기`,
  pours: "해 본 동작",
  noTurn: "지금 살펴보는 상태가 없습니다.",
  new: "새 상태",
  queued: "큐에 있음, 표시 전",
  seenBefore: "이미 방문함",
  seenAt: (level) => `레벨 ${level}에서 나옴`,
  sourceEmpty: (jug) => `그대로: ${p(jug, "이")} 비어 있음`,
  targetFull: (jug) => `그대로: ${p(jug, "이")} 가득 참`,
} satisfies typeof english;
