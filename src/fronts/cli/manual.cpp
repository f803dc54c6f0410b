#include "fronts/cli/manual.hpp"

#include <algorithm>
#include <iostream>

namespace parlour {
namespace {

using Visit = std::function<void(const std::string& path, const Command&)>;

void visit_commands(const std::string& path, const Command& command, const Visit& visit) {
  visit(path, command);
  for (const Command& inner : command.subcommands) {
    visit_commands(path + " " + inner.name, inner, visit);
  }
}

bool is_option(const Flag& flag) {
  return flag.name.starts_with('-');
}

bool takes_value(const Flag& flag) {
  return !std::holds_alternative<bool*>(flag.value);
}

bool takes_number(const Flag& flag) {
  return takes_value(flag) && !std::holds_alternative<std::string*>(flag.value) &&
         !std::holds_alternative<std::vector<std::string>*>(flag.value);
}

std::string joined_by(const std::vector<std::string>& words, std::string_view between) {
  std::string text;
  for (const std::string& word : words) text.append(text.empty() ? "" : between).append(word);
  return text;
}

/// Text that prints as it is, so that an example can be pasted into a shell.
std::string in_roff(std::string_view text) {
  std::string marked = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\': marked += "\\e"; break;
      case '-': marked += "\\-"; break;
      case '\'': marked += "\\(aq"; break;
      case '\n': marked += "\n\\&"; break;
      default: marked += c;
    }
  }
  return marked;
}

std::string manual_entry(const Flag& flag) {
  std::string value = joined_by(flag.choices, "|");
  if (value.empty() && is_option(flag) && takes_value(flag))
    value = takes_number(flag) ? "N" : "TEXT";
  std::string notes = flag.required && is_option(flag) ? " (required)" : "";
  if (const auto* number = std::get_if<int*>(&flag.value); number && !flag.required) {
    const bool in_range = !flag.range || **number >= flag.range->first;
    if (in_range) notes = " (default: " + std::to_string(**number) + ")";
  }
  return ".TP\n\\fB" + in_roff(flag.name) + "\\fR \\fI" + in_roff(value) + "\\fR\n" +
         in_roff(flag.help + notes) + "\n";
}

constexpr std::string_view manual_head =
    R"(.TH PARLOUR 1 "" "Parlour )" PARLOUR_VERSION R"(" "Games"
.nh
.ad l
.SH NAME
parlour \- the family games box: chess, Ludo and Snakes & Ladders
.SH SYNOPSIS
\fBparlour\fR \fICOMMAND\fR [\fIOPTION\fR]...
.br
\fBparlour\fR \fB\-\-help\fR | \fB\-\-version\fR
.br
\fBparlour\-uci\fR
.SH DESCRIPTION
Play in a browser with \fBparlour serve\fR, or here with \fBparlour play\fR.
\fBparlour\-uci\fR is \fBparlour uci\fR, for chess programs that pass no arguments.
.PP
Every command takes \fB\-\-help\fR. A \fIFILE\fR of \fB\-\fR is standard input.
Results go to standard output, and messages and progress to standard error.
.SH COMMANDS
)";

constexpr std::string_view manual_tail = R"(.SH EXIT STATUS
0 when done, 1 for bad input or a failed check, and 2 for bad usage.
.SH ENVIRONMENT
.TP
.B XDG_DATA_HOME
Games are kept in its folder \fIparlour\fR, unless \fB\-\-data\fR names another.
.TP
.B XDG_CACHE_HOME
Tables of chess endings are kept in its folder \fIparlour\fR, or else in \fI~/.cache/parlour\fR.
They are made again if they are deleted.
.TP
.B NO_COLOR
Unless it is empty, nothing is printed in colour.
.SH FILES
.TP
.I ~/.local/share/parlour
The games, where \fBXDG_DATA_HOME\fR is not set.
.TP
.I /var/lib/parlour
The games of the service, which \fBsystemctl enable \-\-now parlour\fR starts.
.SH SEE ALSO
The rules, the house rules and the programming interfaces are in \fI/usr/share/doc/parlour\fR.
)";

/// What to offer after one command's words, as arms of a `case "$path|$previous"`.
std::string completion_arms(const std::string& path, const Command& command) {
  std::string arms;
  std::vector<std::string> words;
  std::vector<std::string> options{"--help"};
  if (path.find(' ') == std::string::npos) options.emplace_back("--version");
  bool files = false;
  std::ranges::transform(command.subcommands, std::back_inserter(words), &Command::name);
  for (const Flag& flag : command.flags) {
    if (flag.group.empty()) continue;
    const bool open = flag.choices.empty() && !takes_number(flag);
    if (!is_option(flag)) {
      words.insert(words.end(), flag.choices.begin(), flag.choices.end());
      files = files || open;
      continue;
    }
    options.push_back(flag.name);
    if (!takes_value(flag)) continue;
    arms += "    '" + path + "|" + flag.name + "') " +
            (open ? "files=1" : "words='" + joined_by(flag.choices, " ") + "'") + " ;;\n";
  }
  return arms + "    '" + path + "|'*) words='" + joined_by(words, " ") + "' options='" +
         joined_by(options, " ") + (files ? "' files=1 ;;\n" : "' ;;\n");
}

constexpr std::string_view completion_tail = R"(  esac
  if [[ -n $options && ($current == -* || -z $words$files) ]]; then
    words=$options files=''
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  # With nothing in COMPREPLY, the shell then offers file names itself.
  if [[ -n $files ]]; then compopt -o default 2>/dev/null; fi
  return 0
}
complete -F _parlour parlour
)";

std::string manual_page(const Command& program) {
  std::string page(manual_head);
  visit_commands(program.name, program, [&](const std::string& path, const Command& command) {
    if (!command.run) return;
    page += ".SS " + in_roff(path) + "\n" + in_roff(command.summary) + ".\n.IP\n.EX\n" +
            in_roff(command.example) + "\n.EE\n";
    for (const Flag& flag : command.flags) {
      if (!flag.group.empty()) page += manual_entry(flag);
    }
  });
  return page.append(manual_tail);
}

std::string bash_completion(const Command& program) {
  std::vector<std::string> paths;
  std::string arms;
  visit_commands(program.name, program, [&](const std::string& path, const Command& command) {
    if (&command != &program) paths.push_back("'" + path + "'");
    arms += completion_arms(path, command);
  });
  return R"(# shellcheck shell=bash
_parlour() {
  local current=${COMP_WORDS[COMP_CWORD]} path=parlour words='' options='' files='' word
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case "$path $word" in
      )" +
         joined_by(paths, " | \\\n      ") +
         R"() path+=" $word" ;;
    esac
  done
  case "$path|${COMP_WORDS[COMP_CWORD - 1]}" in
)" + arms +
         std::string(completion_tail);
}

}  // namespace

void add_manual_commands(Command& program) {
  const auto printing = [&program](std::string (*write)(const Command&)) {
    return [&program, write] {
      std::cout << write(program);
      return Exit::done;
    };
  };
  program.subcommands.push_back({.name = "manual",
                                 .summary = "Print the manual page",
                                 .example = "parlour manual | man -l -",
                                 .run = printing(manual_page)});
  program.subcommands.push_back({.name = "completion",
                                 .summary = "Print the completion for bash",
                                 .example = "source <(parlour completion)",
                                 .run = printing(bash_completion)});
}

}  // namespace parlour
