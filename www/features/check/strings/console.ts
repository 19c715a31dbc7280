// The console, and the advice on how a run ended.
import { translated } from "../../../core/strings";
import type { Cause } from "../python/protocol";

const en = {
  title: "Console",
  toEditor: "Editor",
  input: "Input",
  runOnce: "Run on this input",
  inputTooLong: "That input is too long. The limit is 65,536 characters.",
  printedOn: (input: string) => `Printed on **${input}**`,
  nothing: "It printed nothing.",
  more: "It printed more. Only the first 64 KiB are shown.",
  answerFile: "In milk3.out:",
  fromLine: (line: number) => `Line ${line}`,

  strays: {
    print: (line: number) =>
      `**Line ${line}** prints more than the answer, like a debugging print:`,
    prompt: (line: number) => `**Line ${line}** prints a prompt. Use input() with nothing in it:`,
  },
  judgeReadsAll:
    "A judge takes all of that for the answer. It ignores what is printed with file=sys.stderr.",
  restIsRight: "The rest of this output is right.",
  starter:
    "This is still the starter, which makes no pour. Write the pours where its comments are.",
  unsupported: (part: string) =>
    `This needs **${part}**, which a browser’s Python lacks. That is no fault of the program: try it with jugs test.`,
  lost: "Python gave out, as it does when calls go deeper than a browser allows. The program may be right, or may never end: try it with jugs test.",
  errors: {
    TabError: "The indents mix tabs and spaces.",
    IndexError: "It asked a list for a place that the list does not have.",
    KeyError: "It looked up a key that was never stored.",
    NameError: "It used a name that has no value yet: misspelt, or defined further down.",
    UnboundLocalError: "A function used a variable before setting it.",
    TypeError: "A value is of the wrong kind for what is done with it.",
    ValueError: "A value has the wrong form. The input’s first line is three numbers.",
    AttributeError: "That kind of value has no such method.",
    EOFError: "It read past the end of the input.",
    RecursionError: "Its calls went too deep, as they do when a state is visited again.",
    FileNotFoundError: "There is no such file. Read standard input, or milk3.in.",
    ModuleNotFoundError: "Only Python’s standard library is here.",
  },
  otherLanguage: "Only Python runs here. For another language, paste its output.",
  causes: {
    encoding:
      "The file’s **encoding** is not UTF-8, so that line’s letters were lost. It may be CP949. Save it as UTF-8, and open it again.",
    oddSpace:
      "That line has a character that only looks like a space, as text copied from a web page often does. Type the spaces again.",
    curlyQuote: "That line has curly quotes. Python takes only straight ones: \" or '.",
    shellPrompt: "Remove the >>> and ... that Python’s shell puts before each line.",
    python2: "That line is **Python 2**, and Python 3 runs here.",
    unflushed: "os._exit ends the program before what it printed is written. Flush first.",
    answerNotInFile:
      "It reads milk3.in, so USACO looks for the answer in **milk3.out**, which it never writes.",
  } satisfies Record<Cause, string>,
};

const ko: typeof en = {
  title: "콘솔",
  toEditor: "편집기",
  input: "입력",
  runOnce: "이 입력으로 실행",
  inputTooLong: "입력이 너무 깁니다. 65,536자까지 됩니다.",
  printedOn: (input) => `입력 **${input}**의 출력`,
  nothing: "아무것도 출력하지 않았습니다.",
  more: "출력이 더 있습니다. 처음 64 KiB만 보여 줍니다.",
  answerFile: "milk3.out의 내용:",
  fromLine: (line) => `${line}번 줄`,

  strays: {
    print: (line) => `**${line}번 줄**은 디버깅 출력처럼 답이 아닌 것을 출력합니다:`,
    prompt: (line) => `**${line}번 줄**은 안내 문구를 출력합니다. input()의 괄호 안을 비우세요:`,
  },
  judgeReadsAll: "채점기는 이것도 모두 답으로 읽습니다. file=sys.stderr로 출력한 것은 무시합니다.",
  restIsRight: "이 출력의 나머지는 맞습니다.",
  starter: "아직 시작 코드 그대로라서 물을 붓지 않습니다. 주석이 있는 자리에 붓기를 작성하세요.",
  unsupported: (part) =>
    `브라우저의 Python에 없는 기능이 필요합니다: **${part}**. 프로그램의 잘못이 아니니 jugs test로 확인하세요.`,
  lost: "Python이 멈췄습니다. 호출이 브라우저의 한계보다 깊으면 이렇게 됩니다. 맞는 프로그램일 수도, 끝나지 않는 프로그램일 수도 있으니 jugs test로 확인하세요.",
  errors: {
    TabError: "들여쓰기에 탭과 공백이 섞여 있습니다.",
    IndexError: "리스트에 없는 위치에 접근했습니다.",
    KeyError: "저장한 적 없는 키를 찾았습니다.",
    NameError: "아직 값이 없는 이름을 썼습니다. 철자가 틀렸거나 더 아래에서 정의한 이름입니다.",
    UnboundLocalError: "함수에서 값을 넣기 전에 변수를 썼습니다.",
    TypeError: "값의 종류가 그 연산에 맞지 않습니다.",
    ValueError: "값의 형식이 맞지 않습니다. 입력의 첫 줄은 수 세 개입니다.",
    AttributeError: "그 종류의 값에는 그런 메서드가 없습니다.",
    EOFError: "입력의 끝을 넘어 읽었습니다. 입력의 첫 줄은 수 세 개입니다.",
    RecursionError: "호출이 너무 깊습니다. 방문한 상태를 다시 방문하면 이렇게 됩니다.",
    FileNotFoundError: "그런 파일은 없습니다. 표준 입력이나 milk3.in을 읽으세요.",
    ModuleNotFoundError: "여기에는 Python 표준 라이브러리만 있습니다.",
  },
  otherLanguage: "여기서는 Python만 실행합니다. 다른 언어는 출력을 붙여 넣으세요.",
  causes: {
    encoding:
      "파일의 **인코딩**이 UTF-8이 아니어서 그 줄의 글자가 깨졌습니다. CP949일 수 있습니다. UTF-8로 저장한 뒤 다시 여세요.",
    oddSpace:
      "그 줄에 공백처럼 보이는 다른 문자가 있습니다. 웹 페이지에서 복사하면 흔히 생깁니다. 공백을 다시 입력하세요.",
    curlyQuote: "그 줄에 둥근 따옴표가 있습니다. Python에서는 곧은 따옴표(\" 또는 ')만 됩니다.",
    shellPrompt: "Python 셸이 줄 앞에 붙인 >>> 및 ... 표시를 지우세요.",
    python2: "그 줄은 **Python 2** 코드입니다. 여기서는 Python 3을 실행합니다.",
    unflushed: "os._exit는 출력이 기록되기 전에 프로그램을 끝냅니다. 먼저 flush하세요.",
    answerNotInFile:
      "milk3.in을 읽으면 USACO는 **milk3.out**에서 답을 찾는데, 이 파일을 쓰지 않습니다.",
  },
};

export const consoleWords = translated({ en, ko });
