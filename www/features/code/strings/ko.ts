import { withParticle as p } from "../../../core/strings/korean";
import { tuple } from "../../../core/strings/notation";
import type english from "./en";

export default {
  code: "코드",
  language: "코드 언어",
  pseudo: "의사 코드",
  onlyPseudo: "의사 코드입니다. 실제 코드는 넣을 때 방문 표시를 하는 세 물통 문제에만 있습니다.",
  upTo200: "배열은 채점 범위인 용량 200에 맞춘 크기입니다. 이 물통에는 더 큰 배열이 필요합니다.",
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
