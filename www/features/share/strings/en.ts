import { grouped } from "../../../core/strings/notation";

export default {
  title: "Share",
  groups: { send: "Send", embed: "Embed", slides: "Slides", offline: "Offline" },
  sandboxed:
    "This page is inside another, which may forbid saving and printing. If nothing happens, copy the link into a new tab.",

  link: "Link to this step",
  exerciseLink: "Link to this exercise, without your work",
  embed: "To embed in another page",
  qr: "QR code of the link",
  tooLongForQr: "This link is too long for a QR code.",
  local:
    "This address works only on this computer, so others cannot open it. Choose “Save for offline”, then send the file, or upload it to your course site and put its address here.",
  address: "Public address of the page",
  badAddress: "Give a whole address that starts with https:// or http://.",
  secretsLeftOut:
    "Links leave out the address's password, its session and what follows “?”, which may be private. If the link does not open without them, send the saved file.",

  savePicture: (format: string) => `Save this picture as ${format}`,
  gif: "Animated GIF",
  gifCut: "The animation holds only the first 60 seconds.",
  deck: "Print a page for each step",
  deckCut: (pages: number, steps: number) =>
    `The deck holds the first ${pages} of ${grouped(steps)} steps.`,
  trace: "Trace as JSON",
  noTrace: "A trace is saved only from Watch with the answer shown, and up to 100,000 states.",
};
