#include "store/key_value/kept_tables.hpp"

#include <utility>

namespace parlour::key_value {
namespace {

/// Past this many, and once a game is over, its runs are joined: a browser is slow to read many
/// small values, and one large one compresses well.
constexpr std::size_t most_runs = 64;

std::string row_key(const std::string& id) {
  return joined_parts({"table", id});
}

std::string run_key(const std::string& id, int after) {
  return joined_parts({"log", id, std::to_string(after)});
}

std::string text_of(Moment moment) {
  return std::to_string(epoch_millis(moment));
}

std::string row_text(const TableRow& row) {
  const Summary& summary = row.summary;
  return joined_parts({std::to_string(row.order), std::to_string(row.version), row.secrets,
                       summary.game, summary.code,
                       std::to_string(static_cast<int>(summary.standing)), text_of(summary.latest),
                       summary.deadline ? text_of(*summary.deadline) : "",
                       joined_parts({summary.names.begin(), summary.names.end()}), summary.card,
                       summary.position, summary.begun ? "begun" : ""});
}

void read_row(std::string_view text, TableRow& row) {
  const Parts parts = split_parts(text);
  auto next = [&parts, index = 0U]() mutable -> const std::string& { return parts.at(index++); };
  Summary& summary = row.summary;
  row.order = std::stoll(next());
  row.version = std::stoi(next());
  row.secrets = next();
  summary.game = next();
  summary.code = next();
  summary.standing = static_cast<Standing>(std::stoi(next()));
  summary.latest = moment_at(std::stoll(next()));
  if (const std::string& due = next(); !due.empty()) summary.deadline = moment_at(std::stoll(due));
  for (std::string& name : split_parts(next())) summary.names.insert(std::move(name));
  summary.card = next();
  summary.position = next();
  summary.begun = !next().empty();
}

/// Adds what a run has past the first `after` events of the log. A damaged one adds nothing.
void read_run(std::string_view text, int number, int after, StoredTable& into) try {
  const Parts run = split_parts(text);
  const Parts requests = split_parts(run.at(1));
  for (std::size_t at = 0; at < requests.size(); at += 2) {
    const int answer = std::stoi(requests.at(at + 1));
    if (answer > after) into.requests[requests[at]] = answer;
  }
  for (std::string& event : split_parts(run[0])) {
    if (++number > after) into.events.push_back(std::move(event));
  }
} catch (const std::exception&) {
  return;
}

}  // namespace

void KeptTables::note(const Parts& key) {
  if (key.at(0) == "log") rows_[key.at(1)].runs.insert(std::stoi(key.at(2)));
  if (key[0] != "table") return;
  TableRow& row = rows_[key.at(1)];
  try {
    read_row(values_.get(row_key(key[1])), row);
  } catch (const std::exception&) {
    row.summary.card.clear();  // It is listed as damaged, and costs no other table.
  }
  last_order_ = std::max(last_order_, row.order);
}

StoredTable KeptTables::load(const LogPlace& place) const {
  const TableRow& row = rows_.at(place.table);
  StoredTable table{.secrets = row.secrets, .version = row.version};
  if (place.version >= row.version) return table;
  for (const int run : row.runs) {
    read_run(values_.get(run_key(place.table, run)), run, place.version, table);
  }
  return table;
}

void KeptTables::write_row(const std::string& id) {
  TableRow& row = rows_[id];
  if (row.order == 0) row.order = ++last_order_;
  values_.set(row_key(id), row_text(row));
}

void KeptTables::write_run(const std::string& id, int after, const StoredTable& run) {
  Parts requests;
  for (const auto& [request, answer] : run.requests) {
    requests.insert(requests.end(), {request, std::to_string(answer)});
  }
  values_.set(run_key(id, after), joined_parts({joined_parts(run.events), joined_parts(requests)}));
  rows_[id].runs.insert(after);
}

void KeptTables::remove_runs(const std::string& id) {
  for (const int run : std::exchange(rows_[id].runs, {})) values_.remove(run_key(id, run));
}

void KeptTables::append(const Append& append) {
  const std::string& id = append.table;
  TableRow& row = rows_[id];
  if (append.replaces) remove_runs(id);
  const int after = append.replaces ? 0 : append.after;
  row.version = after + static_cast<int>(append.events.size());
  if (append.moves_only) {
    row.summary.latest = append.summary.latest;
    row.summary.deadline = append.summary.deadline;
    row.summary.position = append.summary.position;
  } else {
    row.summary = append.summary;
    row.secrets = append.secrets;
  }
  write_row(id);
  if (append.events.empty()) return;
  StoredTable run{append.events};
  if (append.request) run.requests[*append.request] = row.version;
  write_run(id, after, run);
  if (row.runs.size() <= (row.summary.standing == Standing::in_play ? most_runs : 1)) return;
  const StoredTable whole = load({id});
  if (std::ssize(whole.events) != row.version) return;  // What is damaged is left as it is.
  remove_runs(id);
  write_run(id, 0, whole);
}

void KeptTables::add(const WholeTable& table) {
  rows_[table.id] = {0, table.stored.version, table.stored.secrets, table.summary};
  write_row(table.id);
  write_run(table.id, 0, table.stored);
}

void KeptTables::drop_deadline(const std::string& id) {
  const auto row = rows_.find(id);
  if (row != rows_.end() && std::exchange(row->second.summary.deadline, {})) write_row(id);
}

void KeptTables::erase(const std::string& id) {
  remove_runs(id);
  values_.remove(row_key(id));
  rows_.erase(id);
}

}  // namespace parlour::key_value
