#pragma once

#include "store/store.hpp"

namespace parlour {

/// A base for a store that differs from another in only a few ways.
class ForwardingStore : public Store {
 public:
  explicit ForwardingStore(std::unique_ptr<Store> store) : real_(std::move(store)) {}

  std::vector<std::optional<StoredTable>> load_since(std::span<const LogPlace> places) override {
    return real_->load_since(places);
  }
  StoreNotes read_all(const TakeTable& take) override { return real_->read_all(take); }
  std::vector<Listed> look_up_all(std::span<const std::string> tables) override {
    return real_->look_up_all(tables);
  }
  std::vector<std::string> flaws() override { return real_->flaws(); }
  std::vector<Listed> list(const Selection& selection) override { return real_->list(selection); }
  std::vector<std::string> ids_beginning(std::string_view prefix, int most) override {
    return real_->ids_beginning(prefix, most);
  }
  std::vector<bool> append(std::span<const Change> changes) override {
    return real_->append(changes);
  }
  std::vector<Entry> entries(const EntryRange& range) override { return real_->entries(range); }
  std::vector<Entry> find_entries(std::string_view collection,
                                  std::span<const std::string> keys) override {
    return real_->find_entries(collection, keys);
  }
  std::vector<CollectionSize> collections(std::string_view prefix) override {
    return real_->collections(prefix);
  }
  bool put(std::span<const Put> puts) override { return real_->put(puts); }
  void erase_collections(std::string_view prefix) override { real_->erase_collections(prefix); }
  void erase(std::string_view table) override { real_->erase(table); }
  std::vector<std::string> erase_finished(Moment before, int most) override {
    return real_->erase_finished(before, most);
  }
  std::vector<std::string> erase_unbegun(Moment before, int most) override {
    return real_->erase_unbegun(before, most);
  }
  std::map<std::string, std::string> erased_secrets(std::span<const std::string> tables) override {
    return real_->erased_secrets(tables);
  }
  void set_aside(std::string_view table) override { real_->set_aside(table); }
  std::int64_t copy_in(const TableSource& source) override { return real_->copy_in(source); }
  std::optional<std::string> find_code(std::string_view code, Moment since) override {
    return real_->find_code(code, since);
  }
  std::vector<std::string> tables_due(Moment by) override { return real_->tables_due(by); }
  std::int64_t table_count() override { return real_->table_count(); }
  std::vector<Outage> beat(Moment now, Millis tolerance) override {
    return real_->beat(now, tolerance);
  }
  std::optional<Moment> last_beat() override { return real_->last_beat(); }
  [[nodiscard]] bool is_shared() const override { return real_->is_shared(); }
  std::vector<std::string> moved_on(std::span<const LogPlace> places) override {
    return real_->moved_on(places);
  }
  std::shared_ptr<void> listen(const std::function<void(Notices)>& hear) override {
    return real_->listen(hear);
  }
  void broadcast(std::span<const std::string> lines) override { real_->broadcast(lines); }

 protected:
  std::unique_ptr<Store> real_;
};

}  // namespace parlour
