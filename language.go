package bridge

// A Language is the language that a [Console] speaks.
// Any value but English reads as Korean.
type Language uint8

// The languages. Both have the same layout and take the same input.
const (
	Korean  Language = 0 // prompts and results match the Woowa Tech Course exercise
	English Language = 1 // has no Hangul, and its size prompt gives the range
)

func (l Language) phrases() *phrases {
	if l == English {
		return &english
	}
	return &korean
}

// phrases is everything that a Console says in one language.
type phrases struct {
	greeting                     string
	askSize, askMove, askCommand string
	result                       string // a format for the map, won or lost, and the attempts
	won, lost                    string

	// An [ERROR] line is one of these causes, if any fits, and then a rule.
	tooLong, notUTF8, specialKey, blank, hangul, lowerCase string
	rules                                                  map[ArgumentError]string
}

// All but the [ERROR] lines is a protocol: the exercise prescribes its format.
var korean = phrases{
	greeting:   "다리 건너기 게임을 시작합니다.\n\n",
	askSize:    "다리의 길이를 입력해주세요.\n",
	askMove:    "이동할 칸을 선택해주세요. (위: U, 아래: D)\n",
	askCommand: "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n",
	result:     "최종 게임 결과\n%s\n\n게임 성공 여부: %s\n총 시도한 횟수: %d\n",
	won:        "성공",
	lost:       "실패",

	tooLong:    "입력이 64 KiB를 넘습니다. ",
	notUTF8:    "입력이 UTF-8 텍스트가 아닙니다. ",
	specialKey: "방향키 같은 특수 키는 쓸 수 없습니다. ",
	blank:      "입력이 비어 있습니다. ",
	hangul:     "한글이 입력되었으니 한/영 키를 눌러주세요. ",
	lowerCase:  "소문자는 쓸 수 없습니다. ",
	rules: map[ArgumentError]string{
		ErrNotANumber:       "다리 길이는 3부터 20까지이며, 숫자 0~9로만 적어야 합니다.",
		ErrSizeOutOfRange:   "다리 길이는 3 이상 20 이하여야 합니다.",
		ErrInvalidDirection: "이동할 칸은 대문자 U(위) 또는 D(아래)여야 합니다.",
		ErrInvalidCommand:   "명령은 대문자 R(재시도) 또는 Q(종료)여야 합니다.",
	},
}

var english = phrases{
	greeting:   "Welcome to the bridge-crossing game.\n\n",
	askSize:    "How many steps should the bridge have? (3 to 20)\n",
	askMove:    "Choose a panel. (up: U, down: D)\n",
	askCommand: "You fell. Try again? (retry: R, quit: Q)\n",
	result:     "Final result\n%s\n\nOutcome: %s\nAttempts: %d\n",
	won:        "success",
	lost:       "failure",

	tooLong:    "The line is over 64 KiB. ",
	notUTF8:    "The input is not UTF-8 text. ",
	specialKey: "Arrow keys and other special keys do not work here. ",
	blank:      "The line is empty. ",
	hangul:     "That is Hangul, so switch the keyboard from Korean to English. ",
	lowerCase:  "Lower-case letters are not accepted. ",
	rules: map[ArgumentError]string{
		ErrNotANumber:       "Type a number from 3 to 20, using only the digits 0 to 9.",
		ErrSizeOutOfRange:   "The bridge must have from 3 to 20 steps.",
		ErrInvalidDirection: "Type a capital U (up) or D (down).",
		ErrInvalidCommand:   "Type a capital R (retry) or Q (quit).",
	},
}
