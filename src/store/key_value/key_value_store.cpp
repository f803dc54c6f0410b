#include "store/key_value/key_value_store.hpp"

#include "store/key_value/kept_collections.hpp"
#include "store/key_value/kept_tables.hpp"

namespace parlour {
namespace {

using key_value::TableRow;

constexpr int key_value_format = 1;

Listed listed_row(const std::string& id, const TableRow& row) {
  return {id, row.summary.latest, row.summary.card, row.secrets, row.summary.position};
}

bool is_selected(const Selection& selection, const std::string& id, const Summary& summary) {
  const auto& after = selection.after;
  return (selection.game.empty() || selection.game == summary.game) &&
         (selection.name.empty() || summary.names.contains(selection.name)) &&
         selection.standing.value_or(summary.standing) == summary.standing &&
         (!after || std::tie(summary.latest, id) < std::tie(after->latest, after->id));
}

class KeyValueStore final : public Store {
 public:
  explicit KeyValueStore(KeyValues& values) : values_(values) {
    const std::string format = values.get(format_key_);
    if (!format.empty() && std::stoi(format) > key_value_format) {
      throw StoreError(StoreError::Cause::newer_format, "its format is " + format);
    }
    for (const std::string& key : values.keys()) {
      const Parts parts = split_parts(key);
      tables_.note(parts);
      collections_.note(parts);
      if (parts[0] == "erased") erased_[parts.at(1)] = values.get(key);
    }
    // The last beat, and then when each outage began and ended.
    std::vector<Moment> moments;
    for (const std::string& millis : split_parts(values.get(beat_key_))) {
      moments.push_back(moment_at(std::stoll(millis)));
    }
    if (!moments.empty()) last_beat_ = moments.front();
    for (std::size_t at = 2; at < moments.size(); at += 2) {
      outages_.push_back({moments[at - 1], moments[at]});
    }
  }

  std::vector<std::optional<StoredTable>> load_since(std::span<const LogPlace> places) override {
    std::vector<std::optional<StoredTable>> found;
    found.reserve(places.size());
    for (const LogPlace& place : places) {
      found.push_back(rows().contains(place.table) ? std::optional(tables_.load(place))
                                                   : std::nullopt);
    }
    return found;
  }

  StoreNotes read_all(const TakeTable& take) override {
    for (const std::string& id : ids_by(&TableRow::order, [](const TableRow&) { return true; })) {
      take({id, rows().at(id).summary, tables_.load({id})});
    }
    StoreNotes notes{last_beat_, outages_, erased_};
    for (const CollectionSize& one : collections("")) {
      notes.collections[one.name] = entries({one.name});
    }
    return notes;
  }

  std::vector<Listed> look_up_all(std::span<const std::string> tables) override {
    std::vector<Listed> found;
    for (const std::string& id : tables) {
      if (rows().contains(id)) found.push_back(listed_row(id, rows().at(id)));
    }
    return found;
  }

  std::vector<Listed> list(const Selection& selection) override {
    std::vector<Listed> page;
    for (const auto& [id, row] : rows()) {
      if (is_selected(selection, id, row.summary)) page.push_back(listed_row(id, row));
    }
    sort_latest_first(page);
    if (std::ssize(page) > selection.count) page.resize(selection.count);
    return page;
  }

  std::vector<std::string> ids_beginning(std::string_view prefix, int most) override {
    std::vector<std::string> ids;
    for (const auto& [id, row] : rows()) {
      if (id.starts_with(prefix) && std::ssize(ids) < most) ids.push_back(id);
    }
    return ids;
  }

  std::vector<Entry> entries(const EntryRange& range) override {
    return collections_.entries(range);
  }
  std::vector<Entry> find_entries(std::string_view collection,
                                  std::span<const std::string> keys) override {
    return collections_.find(collection, keys);
  }
  std::vector<CollectionSize> collections(std::string_view prefix) override {
    return collections_.sizes(prefix);
  }
  std::vector<std::string> flaws() override { return {}; }  // Its indexes are made as it opens.

  std::vector<bool> append(std::span<const Change> changes) override {
    begin_adding();
    std::vector<bool> stored;
    for (const Change& change : changes) {
      stored.push_back(std::ranges::all_of(change, [&](const Append& one) { return fits(one); }));
      if (!stored.back()) continue;
      for (const Append& one : change) {
        tables_.append(one);
        collections_.put(one.puts);
      }
    }
    return stored;
  }

  bool put(std::span<const Put> puts) override {
    begin_adding();
    return collections_.put(puts);
  }

  void erase_collections(std::string_view prefix) override { collections_.erase(prefix); }

  void erase(std::string_view table) override {
    const std::string id(table);
    if (!rows().contains(id)) return;
    const TableRow& row = rows().at(id);
    if (row.summary.standing != Standing::imported) keep_erased(id, row.secrets);
    collections_.remove_entries_of(id);
    tables_.erase(id);
  }

  std::vector<std::string> erase_finished(Moment before, int most) override {
    return erase_some(most, [&](const TableRow& row) {
      return row.summary.standing == Standing::finished && row.summary.latest < before;
    });
  }

  std::vector<std::string> erase_unbegun(Moment before, int most) override {
    return erase_some(most, [&](const TableRow& row) {
      return !row.summary.begun && row.summary.latest < before;
    });
  }

  std::map<std::string, std::string> erased_secrets(std::span<const std::string> tables) override {
    std::map<std::string, std::string> found;
    for (const std::string& id : tables) {
      if (erased_.contains(id)) found[id] = erased_[id];
    }
    return found;
  }

  void set_aside(std::string_view table) override { tables_.drop_deadline(std::string(table)); }

  std::int64_t copy_in(const TableSource& source) override {
    if (!rows().empty() || !collections_.is_empty()) {
      throw StoreError(StoreError::Cause::not_empty, "it has games or households");
    }
    std::vector<WholeTable> tables;
    const StoreNotes notes = source([&](WholeTable table) { tables.push_back(std::move(table)); });
    begin_adding();
    for (const WholeTable& table : tables) tables_.add(table);
    for (const auto& [id, secrets] : notes.erased) keep_erased(id, secrets);
    for (const auto& [name, all] : notes.collections) put(std::vector<Put>{{name, all}});
    outages_ = notes.outages;
    keep_beat(notes.last_beat);
    return std::ssize(tables);
  }

  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    const auto ids = ids_by(&TableRow::order, [&](const TableRow& row) {
      return row.summary.code == code && row.summary.latest >= since;
    });
    return ids.empty() ? std::nullopt : std::optional(ids.back());
  }

  std::vector<std::string> tables_due(Moment by) override {
    const auto deadline = [](const TableRow& row) { return epoch_millis(*row.summary.deadline); };
    return ids_by(deadline, [&](const TableRow& row) {
      return row.summary.deadline && *row.summary.deadline <= by;
    });
  }

  std::int64_t table_count() override { return std::ssize(rows()); }

  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    begin_adding();
    if (last_beat_ && now - *last_beat_ > tolerance) outages_.push_back({*last_beat_, now});
    if (std::ssize(outages_) > outages_kept) outages_.erase(outages_.begin());
    keep_beat(now);
    return outages_;
  }

  std::optional<Moment> last_beat() override { return last_beat_; }

 private:
  using Wanted = std::function<bool(const TableRow&)>;

  [[nodiscard]] const key_value::KeptTables::Rows& rows() const { return tables_.rows(); }

  [[nodiscard]] std::vector<std::string> ids_by(
      const std::function<std::int64_t(const TableRow&)>& rank, const Wanted& wanted) const {
    std::multimap<std::int64_t, std::string> ranked;
    for (const auto& [id, row] : rows()) {
      if (wanted(row)) ranked.emplace(rank(row), id);
    }
    std::vector<std::string> ids;
    ids.reserve(ranked.size());
    for (const auto& one : ranked) ids.push_back(one.second);
    return ids;
  }

  bool fits(const Append& append) {
    const auto row = rows().find(append.table);
    return (row == rows().end() ? 0 : row->second.version) == append.after &&
           !(append.code_free_since && find_code(append.summary.code, *append.code_free_since));
  }

  void begin_adding() {
    if (values_.is_full()) throw StoreError(StoreError::Cause::full, "the browser has no room");
    if (values_.get(format_key_).empty())
      values_.set(format_key_, std::to_string(key_value_format));
  }

  std::vector<std::string> erase_some(int most, const Wanted& wanted) {
    auto ids = ids_by(&TableRow::order, wanted);
    if (std::ssize(ids) > most) ids.resize(most);
    for (const std::string& id : ids) erase(id);
    return ids;
  }

  void keep_erased(const std::string& id, const std::string& secrets) {
    erased_[id] = secrets;
    values_.set(joined_parts({"erased", id}), secrets);
  }

  void keep_beat(std::optional<Moment> beat) {
    last_beat_ = beat;
    if (!beat) return values_.remove(beat_key_);
    const auto text = [](Moment moment) { return std::to_string(epoch_millis(moment)); };
    Parts moments{text(*beat)};
    for (const auto& [from, to] : outages_) moments.insert(moments.end(), {text(from), text(to)});
    values_.set(beat_key_, joined_parts(moments));
  }

  const std::string format_key_ = joined_parts({"format"});
  const std::string beat_key_ = joined_parts({"beat"});
  KeyValues& values_;
  key_value::KeptTables tables_{values_};
  key_value::KeptCollections collections_{values_};
  std::map<std::string, std::string> erased_;
  std::optional<Moment> last_beat_;
  std::vector<Outage> outages_;
};

}  // namespace

std::unique_ptr<Store> open_key_value_store(KeyValues& values) {
  return std::make_unique<KeyValueStore>(values);
}

}  // namespace parlour
