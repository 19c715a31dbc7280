import { grouped } from "../../../core/strings/notation";
import type english from "./en";

export default {
  title: "공유",
  groups: {
    send: "보내기",
    embed: "넣기",
    slides: "슬라이드",
    offline: "오프라인",
  },
  sandboxed:
    "이 페이지는 다른 페이지 안에 있어 저장과 인쇄가 막혀 있을 수 있습니다. 아무 일도 없으면 링크를 복사해 새 탭에서 여세요.",

  link: "이 단계의 링크",
  exerciseLink: "이 연습의 링크 (내 풀이는 담기지 않음)",
  embed: "다른 페이지에 넣을 코드",
  qr: "링크의 QR 코드",
  tooLongForQr: "링크가 너무 길어 QR 코드로 만들 수 없습니다.",
  local:
    "이 주소는 이 컴퓨터에서만 열리므로 다른 사람은 볼 수 없습니다. “오프라인용으로 저장”한 파일을 보내거나, 강의 사이트에 올린 뒤 그 주소를 여기에 입력하세요.",
  address: "페이지의 공개 주소",
  badAddress: "https:// 또는 http://로 시작하는 전체 주소를 입력하세요.",
  secretsLeftOut:
    "주소의 비밀번호와 세션, “?” 뒤의 내용은 개인 정보일 수 있어 링크에서 뺍니다. 그래서 링크가 열리지 않으면 저장한 파일을 보내세요.",

  savePicture: (format) => `이 그림을 ${format}로 저장`,
  gif: "움직이는 GIF",
  gifCut: "애니메이션에는 처음 60초만 담았습니다.",
  deck: "단계마다 한 쪽씩 인쇄",
  deckCut: (pages, steps) => `${grouped(steps)}단계 가운데 처음 ${pages}단계만 담았습니다.`,
  trace: "탐색 기록 JSON",
  noTrace: "탐색 기록은 보기에서 답을 공개했을 때, 상태 100,000개까지만 저장할 수 있습니다.",
} satisfies typeof english;
