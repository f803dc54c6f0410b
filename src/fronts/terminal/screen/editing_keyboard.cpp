#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cwchar>
#include <exception>

#include "base/strings.hpp"
#include "fronts/terminal/screen/console.hpp"
#include "fronts/terminal/screen/keyboard.hpp"

namespace parlour::terminal {
namespace {

constexpr int lines_remembered = 200;

/// As the first of them spells it.
std::string common_start(const std::vector<std::string>& lines) {
  std::string start = lines.front();
  for (const std::string& line : lines) {
    const std::string one = lower_case(start);
    const std::string other = lower_case(line);
    start.resize(std::ranges::mismatch(one, other).in1 - one.begin());
  }
  return start;
}

class EditingKeyboard final : public Keyboard {
 public:
  explicit EditingKeyboard(Hooks hooks) : hooks_(std::move(hooks)) {
    HistEvent event;
    history(history_.get(), &event, H_SETSIZE, lines_remembered);
    history(history_.get(), &event, H_SETUNIQUE, 1);
    EditLine* const editor = editor_.get();
    el_set(editor, EL_CLIENTDATA, this);
    el_set(editor, EL_PROMPT, +[](EditLine*) { return "> "; });
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_HIST, history, history_.get());
    el_source(editor, nullptr);
    el_set(
        editor, EL_GETCFN, +[](EditLine* from, wchar_t* key) {
          return guarded(from, 0, [key](EditingKeyboard& self) { return self.read_key(*key); });
        });
    bind<&EditingKeyboard::enter>(L"parlour-enter", {L"^J", L"^M"});
    bind<&EditingKeyboard::complete>(L"parlour-complete", {L"^I"});
    bind<&EditingKeyboard::clear_screen>(L"parlour-clear", {L"^L"});
  }

  std::optional<std::string> read_line() override {
    typed_early_.reset();
    int count = 0;
    const char* const text = el_gets(editor_.get(), &count);
    if (failure_) std::rethrow_exception(failure_);
    if (text == nullptr || count <= 0 || has_ended_) return std::nullopt;
    // The end of a longer line before it may still follow in libedit's buffer.
    std::string line(trimmed({text, static_cast<std::size_t>(count)}));
    HistEvent event;
    if (!line.empty()) history(history_.get(), &event, H_ENTER, line.c_str());
    return line;
  }

  void redraw() override {
    el_resize(editor_.get());
    el_set(editor_.get(), EL_REFRESH);
  }

  void lend(const std::function<void()>& meanwhile) override {
    el_set(editor_.get(), EL_PREP_TERM, 0);
    meanwhile();
    el_set(editor_.get(), EL_PREP_TERM, 1);
  }

 private:
  /// An exception must not pass through libedit, which is C.
  template <typename Work>
  static int guarded(EditLine* editor, int on_failure, Work work) {
    void* data = nullptr;
    el_get(editor, EL_CLIENTDATA, &data);
    auto& self = *static_cast<EditingKeyboard*>(data);
    try {
      return work(self);
    } catch (const std::exception&) {
      self.failure_ = std::current_exception();
      return on_failure;
    }
  }

  /// In wide strings, since libedit never frees its copies of narrow ones.
  template <int (EditingKeyboard::*Action)()>
  void bind(const wchar_t* name, std::initializer_list<const wchar_t*> keys) {
    el_wset(
        editor_.get(), EL_ADDFN, name, name, +[](EditLine* from, wint_t) -> unsigned char {
          return guarded(from, CC_EOF, std::mem_fn(Action));
        });
    for (const wchar_t* key : keys) el_wset(editor_.get(), EL_BIND, key, name, nullptr);
  }

  std::optional<char> read_byte() {
    if (!typed_early_) ioctl(STDIN_FILENO, FIONREAD, &typed_early_.emplace(0));
    char byte = 0;
    has_ended_ = has_ended_ || !hooks_.wait() || ::read(STDIN_FILENO, &byte, 1) != 1;
    // Linux turns a Ctrl-D that came between two lines into a zero byte.
    if ((*typed_early_)-- > 0 && byte == 0) has_ended_ = true;
    return has_ended_ ? std::nullopt : std::optional(byte);
  }

  /// Bytes that are not text are dropped, and so is text that would run off the row.
  int read_key(wchar_t& key) {
    constexpr auto unfinished = static_cast<std::size_t>(-2);
    constexpr auto invalid = static_cast<std::size_t>(-1);
    constexpr int margin = 6;
    std::mbstate_t state{};
    while (const auto byte = read_byte()) {
      const std::size_t read = std::mbrtowc(&key, &*byte, 1, &state);
      if (read == invalid) state = {};
      if (read == invalid || read == unfinished) continue;
      const LineInfoW* const line = el_wline(editor_.get());
      const bool is_full =
          wcswidth(line->buffer, line->lastchar - line->buffer) + margin > terminal_size().columns;
      if (!is_full || wcwidth(key) <= 0) return 1;
    }
    return 0;
  }

  /// libedit's own would print a line feed, which scrolls the screen from its last row.
  int enter() {
    const LineInfoW* const line = el_wline(editor_.get());
    el_cursor(editor_.get(), static_cast<int>(line->lastchar - line->cursor));
    el_insertstr(editor_.get(), "\n");
    return CC_NEWLINE;
  }

  int complete() {
    const LineInfo* const line = el_line(editor_.get());
    const std::string typed(line->buffer, line->cursor);
    const std::vector<std::string> lines = hooks_.complete(typed);
    if (lines.empty()) return CC_ERROR;
    const std::string start = common_start(lines);
    if (lines.size() > 1 && start.size() <= typed.size()) return CC_NORM;
    el_deletestr(editor_.get(), el_cursor(editor_.get(), 0));
    el_insertstr(editor_.get(), start.c_str());
    return CC_REFRESH;
  }

  int clear_screen() {
    hooks_.clear_screen();
    return CC_NORM;
  }

  Hooks hooks_;
  std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor_{el_init("parlour", stdin, stdout, stderr),
                                                         el_end};
  std::optional<int> typed_early_;  ///< Bytes left of those that came before this line was begun.
  bool has_ended_ = false;
  std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<Keyboard> editing_keyboard(Keyboard::Hooks hooks) {
  return std::make_unique<EditingKeyboard>(std::move(hooks));
}

}  // namespace parlour::terminal
