#include "tournament/matching/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <algorithm>

namespace parlour::tournament {

std::optional<std::vector<int>> cheapest_matching(int count,
                                                  const std::vector<Candidate>& candidates) {
  // Five costs side by side can pass 64 bits.
  using Weight = __int128_t;
  using Graph = lemon::SmartGraph;

  decltype(Candidate::costs) greatest{};
  for (const Candidate& candidate : candidates) {
    for (std::size_t tier = 0; tier < greatest.size(); ++tier) {
      greatest[tier] = std::max(greatest[tier], candidate.costs[tier]);
    }
  }
  Graph graph;
  for (int node = 0; node < count; ++node) graph.addNode();
  for (const Candidate& candidate : candidates) {
    graph.addEdge(Graph::nodeFromId(candidate.first), Graph::nodeFromId(candidate.second));
  }
  Graph::EdgeMap<Weight> weights(graph);
  int edge = 0;
  for (const Candidate& candidate : candidates) {
    // One of a cost outweighs all that the later costs can add up to.
    Weight cost = 0;
    for (std::size_t tier = 0; tier < greatest.size(); ++tier) {
      cost = cost * (Weight{greatest[tier]} * (count / 2) + 1) + candidate.costs[tier];
    }
    weights[Graph::edgeFromId(edge++)] = -cost;
  }

  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Weight>> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<int> partners(count);
  for (int node = 0; node < count; ++node) {
    partners[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  }
  return partners;
}

}  // namespace parlour::tournament
