import type { Fan, Pour } from "../../../solver/types";
import { action, bold, withParticle as p } from "../korean";
import { grouped, type MoveName, moveNameOf, tuple, tuples } from "../notation";
import type en from "./en";

const MOVES = { pour: "붓기", move: "동작" };
/** The verb, in the form that comes before 보다 or 야. */
const MOVING = { pour: "부어", move: "움직여" };

function tally(fan: Fan, move: MoveName): string {
  return `${MOVES[move]} ${grouped(fan.new + fan.seen + fan.unchanged)}번: **새 상태 ${grouped(fan.new)}**`;
}

const outOf = (last: number | undefined): string =>
  last === undefined ? "" : ` / ${grouped(last)}`;

/** A move and why it stops, as a clause that leads to its result. */
function pouring({ from, to, emptiesSource }: Pour): string {
  if (from === "tap") return `**${p(to, "을")} 채우면**`;
  if (to === "drain") return `**${p(from, "을")} 비우면**`;
  const until = emptiesSource ? `${p(from, "이")} 빌 때까지` : `${p(to, "이")} 가득 찰 때까지`;
  return `${until} **${from}에서 ${p(to, "으로")}** 부으면`;
}

export default {
  name: "한국어",
  title: "세 물통",
  pageTitle: (jugs) => `세 물통: ${jugs} 너비 우선 탐색`,
  close: "닫기",
  copy: "복사",
  copied: "복사됨",
  copyByHand: "직접 복사하세요",
  saveForOffline: "오프라인용으로 저장",
  linkMayBeCut:
    "링크가 길어 메신저나 메일에서 잘릴 수 있습니다. 저장한 파일을 보내는 편이 안전합니다.",
  storageRefused:
    "브라우저 저장 공간이 가득 찼거나 꺼져 있어 작업이 저장되지 않습니다. 이 페이지를 닫거나 새로 고치면 사라집니다.",
  screenFailed:
    "이 화면을 열지 못했습니다. 다른 문제나 모드는 열릴 수 있습니다. 이 브라우저에 저장된 작업이 원인이라면 그것을 지우면 됩니다.",
  reload: "새로 고침",

  problems: {
    noPuzzle: () => "문제를 찾지 못했습니다. 8 9 10처럼 용량 세 개를 입력하세요.",
    empty: () => "칸이 비어 있습니다. 정수를 입력하세요.",
    zero: () => "용량은 0일 수 없습니다. 1 이상이어야 합니다.",
    negative: ({ text }) => `음수는 쓸 수 없습니다: “${text}”`,
    fraction: ({ text }) => `소수나 분수는 쓸 수 없습니다. 정수로 입력하세요: “${text}”`,
    word: ({ text }) => `숫자가 아닙니다: “${text}”`,
    tooLarge: ({ text }) => `너무 큽니다. 한도는 10^15입니다: “${text}”`,
    count: ({ text, wanted, given }) => `수가 ${wanted}개 필요한데 ${given}개입니다: “${text}”`,
    ambiguousNumber: ({ text }) =>
      `뜻이 모호합니다. 자릿수 구분 없이, 구분 기호는 한 가지만 쓰세요: “${text}”`,
    ambiguousNames: ({ text }) =>
      `뜻이 모호합니다. A=8 B=9 C=10처럼 물통 이름을 한 번씩 쓰세요: “${text}”`,
    rounded: ({ text }) =>
      `스프레드시트가 반올림한 수일 수 있습니다. 자릿수를 모두 쓰세요: “${text}”`,
    notAState: ({ text }) => `상태가 아닙니다. 0 8 2나 0 8처럼 한 줄에 하나씩 쓰세요: “${text}”`,
    tooLong: () => "내용이 너무 깁니다. 한도는 1 MiB입니다.",
    noGoal: () => "이 규칙에는 목표가 필요합니다. 한 물통의 양, 상태, 합계 중 하나를 정하세요.",
    needsGoal: ({ rule }) =>
      ({
        jugCount: "C의 양을 묻는 문제는 물통이 세 개입니다. 개수가 다르면 목표가 필요합니다.",
        start:
          "C의 양을 묻는 문제는 C만 가득 찬 채 시작합니다. 처음 양이 다르면 목표가 필요합니다.",
        tap: "C의 양을 묻는 문제에는 수도꼭지가 없습니다. 수도꼭지를 쓰려면 목표가 필요합니다.",
        drain: "C의 양을 묻는 문제에는 배수구가 없습니다. 배수구를 쓰려면 목표가 필요합니다.",
      })[rule],
    twoGoals: () => "목표가 두 개입니다. 하나만 정하세요.",
    jugCount: ({ given }) => `물통은 2개에서 6개까지인데 ${given}개입니다.`,
    startLength: ({ wanted, given }) =>
      `처음 양은 물통마다 하나씩 ${wanted}개가 필요한데 ${given}개입니다.`,
    goalLength: ({ wanted, given }) =>
      `목표는 물통마다 하나씩 ${wanted}개가 필요한데 ${given}개입니다.`,
    startOverCapacity: ({ jug, amount, capacity }) =>
      `${jug}의 용량이 ${capacity}이므로 ${p(amount, "으로")} 시작할 수 없습니다.`,
    limit: () => "탐색하거나 나열할 수 있는 한도를 넘었습니다.",
    linkTooLong: () => "링크가 한도인 8 KiB보다 길어서 기본 문제를 열었습니다.",
    linkMalformed: () => "링크 형식이 잘못되었습니다. 문자 코드가 아닌 % 기호가 있습니다.",
    linkDamaged: ({ text }) => `링크가 잘렸거나 바뀌어 읽을 수 없는 부분이 있습니다: “${text}”`,
    linkTwice: ({ key }) => `링크에 ${key} 값이 두 번 나와서 첫 번째 값을 썼습니다.`,
    linkValue: ({ key, text }) => `링크의 ${key} 값이 올바르지 않아 건너뛰었습니다: “${text}”`,
    linkUnreached: ({ text }) =>
      `링크가 가리키는 ${p(`(${text})`, "은")} 이 탐색에서 도달하지 않는 상태입니다.`,
    crashed: () => "풀이기에 오류가 났습니다. 새로 고치면 이 단계부터 이어집니다.",
  },

  aims: {
    amounts: "**A가 비어 있을 때 C**에 담길 수 있는 양은?",
    any: (amount) => `목표: **어느 한 물통에 ${amount}** 담기.`,
    total: (amount) => `목표: **물통 전체의 합을 ${p(amount, "으로")}** 만들기.`,
    state: (amounts) =>
      `목표: ${bold(amounts)} 만들기.${amounts.includes("_") ? " 밑줄(_) 자리는 아무 양이나 됩니다." : ""}`,
  },

  reasons: {
    route: ({ length }, question) =>
      length === 0
        ? "아무것도 하지 않아도 처음부터 그렇습니다."
        : `적어도 ${grouped(length)}번 ${MOVING[moveNameOf(question)]}야 합니다.`,
    reachable: () =>
      "탐색 없이 계산으로 확인했습니다. 탐색이 거기까지 가지 못해 경로는 보여 줄 수 없습니다.",
    noMemory: () => "알아내기 전에 메모리가 부족해졌습니다.",
    unknown: () => "답을 알기 전에 탐색이 멈췄습니다.",
    overCapacity: ({ jug }) => `${jug ?? "물통"}에 담을 수 있는 양보다 많습니다.`,
    restTooLarge: ({ rest }, { capacities }) =>
      `나머지 ${p(rest, "을")} B에 담아야 하는데 B의 용량은 ${capacities[1]}뿐입니다.`,
    divisor: ({ divisor }) =>
      `용량과 처음 양이 모두 ${divisor}의 배수이므로 물의 양도 언제나 ${divisor}의 배수입니다.`,
    island: ({ states, isComplete }) => {
      const many = isComplete
        ? `한 줄로 이어진 ${states.length}개`
        : `한 줄로 이어진 ${grouped(states.length)}개 이상의 상태들`;
      return `그 상태는 **섬**에 있습니다. 붓고 나면 비거나 가득 찬 물통이 꼭 생기는데, 그런 상태 중 여기로 이어지는 것은 ${states.length <= 6 ? tuples(states) : many}뿐입니다. 도달한 어떤 상태에서 부어도 이 섬으로는 들어가지 못합니다.`;
    },
    tooLittleWater: ({ water }) => `처음 물이 ${water}뿐이고 수도꼭지가 없습니다.`,
    tooMuchWater: ({ water }) => `처음 물이 ${water}인데 나머지를 버릴 배수구가 없습니다.`,
    noJugEmptyOrFull: () =>
      "물을 옮기고 나면 비거나 가득 찬 물통이 꼭 생기는데, 이 목표에는 그런 물통이 없습니다.",
    exhausted: ({ states }) =>
      `어떻게 옮겨도 상태 ${grouped(states)}개를 벗어나지 못하고, 그중에 목표는 없습니다.`,
  },

  searches: {
    bfs: "너비 우선 탐색",
    "bfs-late": "너비 우선, 꺼낼 때 표시",
    "bfs-unmarked": "너비 우선, 방문 표시 없음",
    dfs: "깊이 우선 탐색",
  },

  header: {
    capacities: "용량",
    capacity: (jug) => `${jug}의 용량`,
    problemIn: (jug, problem) => `${jug}: ${problem}`,
    stillShowing: (jugs) => `화면은 아직 ${jugs} 문제입니다.`,
    mode: "할 일",
    menu: "메뉴",
    present: "발표",
    fullScreen: "전체 화면",
    leavePresent: "끝내기",
    holdAnswer: "답 가리기",
    revealAnswer: "답 공개",
    openFull: "전체 페이지 열기",
    puzzles: "문제",
    watch: "보기",
    watchDescription: "탐색을 한 레벨씩 따라가 봅니다.",
    practise: "연습",
    continueWork: (exercise, jugs) => `${exercise} 이어서 하기: ${jugs}`,
    continueDescription: "멈춘 곳에서 다시 시작합니다.",
  },

  examples: {
    threeJugs: "세 물통 문제",
    giants: "아주 큰 문제",
    classics: "고전 퍼즐",
    best: (moves) => `최소 ${moves}번`,
    lines: {
      sample: "채점 사이트의 예제입니다. 9는 되는데 3은 왜 안 될까요?",
      milk: "B가 작아서 A가 비어 있을 때 C는 5 아래로 내려가지 않습니다.",
      everyAmount: "B가 허락하는 양은 빠짐없이 나옵니다.",
      divisor: "모두 짝수라서 홀수는 나오지 않습니다.",
      smallest: "가장 작은 문제입니다. 0도 답입니다.",
      deepest: "물이 1씩 옮겨 가서 레벨이 201개입니다.",
      billiards: "지도에서 당구공처럼 튕겨 다닙니다.",
      millions: "상태가 400만 개에 가까워도 금방 끝납니다.",
      beyond: "탐색하기에는 너무 커서 계산으로 답합니다.",
      fountain: "수도꼭지와 배수구를 써서 4를 재어 보세요.",
      wine: "포도주 8을 두 사람이 똑같이 나눕니다.",
      oil: "기름 10을 반으로 나누는 일본의 옛 산수 문제입니다.",
      twelve: "12를 반으로 나눕니다. 보기보다 오래 걸립니다.",
      thirds: "그릇 네 개로 24를 세 사람이 똑같이 나눕니다.",
      milkCans: "가득 찬 우유통 두 개로 두 손님에게 2씩 담아 줍니다.",
    },
  },

  rules: {
    title: "규칙 바꾸기",
    capacities: "용량 (물통 2~6개)",
    start: "처음 양 (비워 두면 마지막 물통만 가득, 수도꼭지가 있으면 모두 빈 상태)",
    tap: "수도꼭지: 물통을 채울 수 있음",
    drain: "배수구: 물통을 비울 수 있음",
    aim: "목표",
    aims: {
      amounts: "A가 비었을 때 C의 모든 양 (물통 3개)",
      any: "어느 한 물통의 양",
      goal: "상태 (아무 양이나 되면 _)",
      total: "모든 물통의 합",
    },
    target: "양 또는 상태",
    minimize: "최선의 기준",
    costs: { moves: "가장 적은 횟수", poured: "가장 적은 물" },
    apply: "적용",
    reset: "8 9 10으로 되돌리기",
  },

  stage: {
    title: "물통",
    rule: ({ text: { any, goal, total }, tap, drain }, isBrief = false) =>
      [
        !isBrief && !(any ?? goal ?? total) && "처음에는 C만 가득 차 있습니다.",
        "한 물통이 비거나 다른 물통이 가득 찰 때까지 붓습니다.",
        tap && "수도꼭지로 채울 수 있습니다.",
        drain && "배수구에 비울 수 있습니다.",
      ]
        .filter(Boolean)
        .join(" "),
    of: (capacity) => `/ ${capacity}`,
    holds: (jug, amount, capacity) => `${jug}: 용량 ${capacity} 중 ${amount}`,
    rim: (jug) => `${jug}의 테두리`,
    or: "또는",
    trying: (state, move) => `${tuple(state)}에서 하나씩 ${MOVING[move]} 보는 중`,
    arithmetic: ({ from, to, has, room, moved }) => [
      `${from}의 물 ${has}, ${to}의 여유 ${room} 중 작은 쪽만큼 옮깁니다: **min(${has}, ${room}) = ${moved}**`,
      `${from}의 물 ${has}, ${to}의 여유 ${room}: **min(${has}, ${room}) = ${moved}**`,
      `**min(${has}, ${room}) = ${moved}**`,
    ],
    tap: "수도꼭지",
    drain: "배수구",
    move: (from, to) =>
      from === "tap" ? `${to} 채움` : to === "drain" ? `${from} 비움` : `${from}→${to}`,
  },

  story: {
    pour: (pour) =>
      `${pouring(pour)} ${p(tuple(pour.before), "이")} ${p(bold(pour.state), "이")} 됩니다.`,
    title: (search, level) =>
      level === undefined ? `**${search}**` : `**${search}**, 레벨 ${grouped(level)}`,
    titleAtEnd: (search) => `**${search}**, 끝`,
    tally: (fan, move) =>
      `${tally(fan, move)}, 이미 나옴 ${grouped(fan.seen)}, 그대로 ${grouped(fan.unchanged)}`,
    tallyOfKept: (fan, move) =>
      `${tally(fan, move)}, 남겨 둔 중복 ${grouped(fan.seen)}, 그대로 ${grouped(fan.unchanged)}`,
    total: (states, pours, move) =>
      `상태 ${grouped(states)}개, 모두 ${grouped(pours)}번 ${MOVING[move]} 봄`,
    take: {
      whenQueued: (state, move) =>
        `큐 맨 앞에서 ${p(bold(state), "을")} 꺼내 하나씩 ${MOVING[move]} 봅니다.`,
      whenTaken: (state) =>
        `큐에서 ${p(bold(state), "을")} 꺼냅니다. 방문 표시가 없었으므로 지금 표시합니다.`,
      onEntry: (state, move) =>
        `${bold(state)}에 들어가 방문 표시를 하고 하나씩 ${MOVING[move]} 봅니다.`,
      never: (state, move) =>
        `큐에서 ${p(bold(state), "을")} 꺼내 방문 표시 없이 하나씩 ${MOVING[move]} 봅니다.`,
    },
    drop: (state) => `${p(bold(state), "은")} 이미 방문한 상태이므로 버립니다.`,
    seen: (pour) => `${action(pour)}: ${p(bold(pour.state), "은")} 이미 나온 상태입니다.`,
    queued: (pour) =>
      `${action(pour)}: ${p(bold(pour.state), "은")} 이미 큐에 있지만 방문 표시는 아직 없습니다.`,
    sourceEmpty: (pour) => `${action(pour)}: **${p(pour.from, "이")} 비어 있어** 변화가 없습니다.`,
    targetFull: (pour) => `${action(pour)}: **${p(pour.to, "이")} 가득 차 있어** 변화가 없습니다.`,
    queuedAnyway: "그래도 큐에 넣습니다.",
    goalMet: "**목표에 도달했으므로** 탐색을 마칩니다.",
    noMemory:
      "메모리가 부족해 **탐색을 여기서 멈춥니다.** 이 페이지는 브라우저가 허락하는 한 512 MiB까지 씁니다.",
    beyond: "상태가 탐색 한도인 **5,000,000개보다 많아서** 레벨을 보여 줄 수 없습니다.",
    found: (amounts) => `지금까지 찾은 양: ${amounts}.`,

    start: (state) => `시작 상태는 ${bold(state)}입니다.`,
    startWaits: (state) => `시작 상태 ${p(bold(state), "이")} 큐에서 기다립니다.`,
    opening: "카드 하나가 물통의 **상태** 하나입니다. 노란색은 답입니다.",
    visited: (states) => `방문한 상태: ${grouped(states)}개.`,
    covered: "**C를 가렸습니다.** A와 B만 알면 C의 양을 알 수 있습니다.",
    noVisitedSet: (states, different) =>
      `**방문 표시 없음:** ${grouped(states)}개 중 서로 다른 상태는 ${grouped(different)}개.`,
    level: (fan, question, dropped) => {
      const distance = `**${grouped(fan.level)}번** ${MOVING[moveNameOf(question)]}야`;
      const states = `**새 상태 ${grouped(fan.new)}개**는 시작에서 꼭 ${distance}`;
      return dropped > 0
        ? `${states} 나오고, 중복(×) ${grouped(dropped)}개는 버립니다.`
        : `${states} 나옵니다.`;
    },
    levelUnmarked: (fan) =>
      `아무것도 버리지 않아 레벨 ${grouped(fan.level)}의 **상태 ${grouped(fan.new + fan.seen)}개** 중 새것은 ${grouped(fan.new)}개입니다.`,
    levelTold: (fan, move) =>
      `레벨 ${grouped(fan.level - 1)}의 상태를 큐에서 차례로 꺼내 모두 ${MOVING[move]} 보니 새 상태가 ${grouped(fan.new)}개입니다.`,
    queuedAsNew: (pour) =>
      `${pouring(pour)} ${bold(pour.state)}. 새 상태이므로 큐 맨 뒤에 넣습니다.`,
    enteredAsNew: (pour) =>
      `${pouring(pour)} ${bold(pour.state)}. 새 상태이므로 곧바로 들어갑니다.`,
    dropped: (pour) => `${action(pour)}: ${p(bold(pour.state), "은")} 이미 방문했으므로 버립니다.`,
    exhausted: {
      queue: (states, move) =>
        `**큐가 비었으므로** 탐색을 마칩니다. 상태 ${grouped(states)}개 어디에서 ${MOVING[move]}도 새 상태가 없습니다.`,
      stack: (states, move) =>
        `**스택이 비었으므로** 탐색을 마칩니다. 상태 ${grouped(states)}개 어디에서 ${MOVING[move]}도 새 상태가 없습니다.`,
    },
    limit: (states) =>
      `더 가면 한도인 상태 ${grouped(states)}개를 넘으므로 목표에 닿기 전에 **탐색을 멈춥니다.**`,
    endless: (states) =>
      `방문 표시가 없으면 **큐가 끝없이 이어집니다.** 한 레벨 더 가면 한도인 상태 ${grouped(states)}개를 넘습니다.`,
  },

  hand: {
    invitation: "물통을 끌어다 직접 부어 보세요.",
    title: "직접 붓는 중",
    leave: "탐색으로 돌아가기",
    chooseTarget: "이제 부을 곳을 고르세요.",
    poured: (pour) => `${action(pour)}: ${p(bold(pour.state), "이")} 됩니다.`,
    met: (level) =>
      level === undefined
        ? "탐색이 이미 지나간 상태입니다."
        : `탐색의 레벨 ${grouped(level)}에 있는 상태입니다.`,
    notMet: "탐색이 닿지 않은 상태입니다.",
  },

  levels: {
    noMemory: "메모리가 부족합니다. 지금까지의 레벨은 남아 있습니다.",
    title: "탐색",
    view: "화면",
    views: { levels: "레벨" },
    lookInside: "자세히 보기",
    closeInside: "간단히 보기",
    level: (level) => `레벨 ${level}`,
    depth: (pours) => `깊이 ${pours}`,
    repeatOf: (state) => `또 ${tuple(state)}: 중복이라 버림`,
    overview: (level, last) =>
      `위에서 아래로 본 탐색 전체입니다. 지금은 ${grouped(last)} 중 ${grouped(level)}이고, 점은 찾은 답입니다. 누르면 그곳으로 갑니다.`,
    card: (state, row, pour, isAnswer) =>
      `상태 ${state.join(", ")}: ${row}, ${pour ? `${tuple(pour.before)} 다음 ${action(pour)}` : "시작 상태"}${isAnswer ? ", 답" : ""}`,
    repeat: "중복",
    hidden: "아직 예측하지 않은 상태",
    more: (count) => `+${grouped(count)}`,
    openLevel: (level, size) => `레벨 ${level}의 상태 ${grouped(size)}개`,
    page: (first, last) => `${grouped(first)}~${grouped(last)}번째 상태`,
    earlier: "이전",
    later: "다음",
    busy: {
      search: ({ states }) => `탐색 중: 상태 ${grouped(states)}개`,
      routes: ({ states }) => `최단 경로를 찾는 중: 상태 ${grouped(states)}개`,
      cheapest: ({ states }) => `물을 가장 적게 옮기는 길을 찾는 중: 상태 ${grouped(states)}개`,
      comparison: ({ states }) => `비교하는 중: 상태 ${grouped(states)}개`,
    },
    stopped: {
      search: ({ states }) => `상태 ${grouped(states)}개에서 멈춤`,
      routes: () => "최단 경로 찾기를 멈춤",
      cheapest: () => "물을 가장 적게 옮기는 길 찾기를 멈춤",
      comparison: () => "비교를 멈춤",
    },
    cancel: "취소",
    resume: "계속",
    threeJugsOnly: "이 화면은 목표 없이 C의 모든 양을 묻는 세 물통 문제에만 맞습니다.",

    statuses: {
      current: "살펴보는 중",
      done: "끝남",
    },
    waiting: "대기 중",
    unneeded: "불가능한 목표라서 긴 탐색은 하지 않았습니다.",
    searchAnyway: "그래도 탐색",
  },

  values: {
    title: "답",
    soFar: "지금까지:",
    answer: "답:",
    held: "답을 가려 두었습니다.",
    count: (count) => `${grouped(count)}개`,
    at: (level) => `레벨 ${level}`,
    after: (pours) => `${pours}번`,
    notYet: "아직",
    impossible: "불가능",
    tile: (amount, status) => `C = ${amount}: ${status}`,
    ruler: (capacity, count) => `0부터 ${capacity}까지의 눈금자, 표시된 양 ${grouped(count)}개`,
    ask: "확인할 C의 양",
    askButton: "확인",
    can: (amount) => `A가 비어 있을 때 **C에 ${p(amount, "을")} 담을 수 있습니다.**`,
    cannot: (amount) => `A가 비어 있을 때 **C에 ${p(amount, "을")} 담을 수 없습니다.**`,
    byDepthFirst: (pours) => `깊이 우선 탐색으로는 ${grouped(pours)}번 걸립니다.`,
    reason: "까닭",
    replay: "다시 보기",
    lastOnly: (count) => `마지막 ${count}번:`,
    notKnown: (what) => `${what}: 아직 모릅니다.`,
    notMet: "아직 도달하지 않았습니다. 다음 단계로 넘겨 보세요.",
    unreachable: "**불가능합니다.**",
    shortest: "가장 적은 횟수",
    cheapest: "가장 적은 물",
    cost: (moves, poured) => `${grouped(moves)}번${poured ? `, 옮긴 물 ${poured}` : ""}`,

    soFarWithCount: (count) => `지금까지 ${grouped(count)}개:`,
    answerWithCount: (count) => `답 ${grouped(count)}개:`,
    why: (amount) => `${p(amount, "은")} 왜 될까?`,
    whyNot: (amount) => `${p(amount, "은")} 왜 안 될까?`,
    all: "모든 양",
    firstOnly: (count) => `가장 작은 ${grouped(count)}개만 표시합니다.`,
    tooManyToCopy: (most) =>
      `복사는 ${grouped(most)}개까지 되는데 이 답은 더 깁니다. 더 긴 답은 jugs 명령으로 출력할 수 있습니다.`,
  },

  lane: {
    titles: {
      queue: ["큐", "← 다음 차례", "새 상태가 들어옴 ←"],
      stack: ["스택", "← 맨 위: 가장 최근", "맨 아래: 가장 오래됨"],
      priorityQueue: ["우선순위 큐", "← 최솟값: 다음 차례", "최댓값"],
      byAge: ["대기 중", "← 가장 오래됨", "가장 최근"],
    },
    empty: "비어 있음",
    label: {
      queue: (count) => `큐: ${grouped(count)}개 대기`,
      stack: (count) => `스택: ${grouped(count)}개`,
      byAge: (count) => `${grouped(count)}개 대기, 오래된 것부터`,
      priorityQueue: (count) => `우선순위 큐: ${grouped(count)}개 대기`,
    },
    spoken: {
      queue: (count, first) =>
        `큐에는 ${grouped(count)}개가 있고, 앞에서부터 ${tuples(first)}입니다.`,
      stack: (count, first) =>
        `스택에는 ${grouped(count)}개가 있고, 위에서부터 ${tuples(first)}입니다.`,
    },
  },

  controls: {
    title: "단계",
    start: "처음",
    back: "이전",
    next: { level: "다음 레벨", state: "다음 상태", pour: "다음 붓기", move: "다음 동작" },
    play: "재생",
    pause: "멈춤",
    end: "끝",
    speed: "속도",
    stepSize: "단계 크기",
    steps: { level: "레벨 단위", state: "상태 단위", pour: "붓기 단위", move: "동작 단위" },
    scrubber: "탐색 위치",
    level: (level, last) => `레벨 **${grouped(level)}**${outOf(last)}`,
    step: (step, last) => `단계 **${grouped(step)}**${outOf(last)}`,
    done: "**탐색 끝**",
    atLimit: "**한도 도달**",
    keys: "단축키",
    keyList: [
      ["→, PageDown", "다음"],
      ["←, PageUp", "이전"],
      ["Home, End", "처음이나 끝으로 이동"],
      ["Space", "재생 또는 멈춤"],
      ["↑, ↓", "입력란이나 물통 테두리에서 용량 바꾸기"],
      ["Esc", "닫기, 끌기 취소 또는 발표 끝내기"],
      ["?", "이 목록"],
    ],
    search: "탐색 방식",
  },

  kept: {
    where: "이 브라우저에 저장되지만, 브라우저가 저장한 내용을 지울 수도 있습니다.",
    whichMayGo: (count, most) =>
      `${most}개까지 두는 목록인데 ${count}개가 되었습니다. 어느 것을 지울까요? 이 창을 닫으면 모두 그대로 남습니다.`,
    remove: (name) => `“${name}” 삭제`,
    confirm: "완전히 삭제",
    cancel: "그대로 두기",
  },

  forget: {
    title: "내 기록 지우기",
    question:
      "내 수업과 미로, 프로그램, 연습한 내용은 이 브라우저에 저장됩니다. 공용 컴퓨터라면 모두 지울 수 있습니다. 지운 기록은 되살릴 수 없습니다.",
    confirm: "모두 지우기",
  },
} satisfies typeof en;
