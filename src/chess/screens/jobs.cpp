#include "chess/screens/analysis/analysis_jobs.hpp"
#include "chess/screens/chess_module.hpp"
#include "chess/screens/files/pgn_scan.hpp"
#include "chess/screens/files/pgn_unpack.hpp"
#include "chess/screens/game/search_jobs.hpp"
#include "chess/screens/learn/learn_jobs.hpp"
#include "chess/screens/library/library_jobs.hpp"
#include "chess/screens/practice/answer_job.hpp"
#include "chess/screens/review/review_job.hpp"

namespace parlor::chess {

void add_jobs(JobTable& jobs) {
    jobs.add<ComputerMoveRequest>();
    jobs.add<ChessHintRequest>();
    jobs.add<DrawOfferRequest>();
    jobs.add<PgnScanRequest>();
    jobs.add<PgnUnpackRequest>();
    jobs.add<ReviewRequest>();
    jobs.add<AnswerRequest>();
    jobs.add<study::LinesRequest>();
    jobs.add<study::ThreatRequest>();
    jobs.add<study::PopularMovesRequest>();
    jobs.add<library::LibrarySearchRequest>();
    jobs.add<library::LibraryImportRequest>();
    jobs.add<learn::RefutationRequest>();
    jobs.add<learn::RulingRequest>();
    jobs.add<learn::PuzzleImportRequest>();
}

}  // namespace parlor::chess
