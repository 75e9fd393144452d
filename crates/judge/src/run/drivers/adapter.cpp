#line 1 "the judge's call"
// Appended to a solution. It includes nothing, since the solution's macros and globals are in force.
#undef auto
#undef char
#undef const
#undef for
#undef int
#undef long
#undef new
#undef size
#undef data
#undef string
#undef vector
#undef void

extern "C" void* gridbake_zeroed(unsigned long);
extern "C" void gridbake_row(const char*, unsigned long);

// Fresh pages are zero already, so large members cost only what is used of them.
extern "C" void gridbake_call(const int* gridbake_input) {
#ifdef GRIDBAKE_TWOCATSANDAMOUSE
    auto* gridbake_object = ::new (gridbake_zeroed(sizeof(TwoCatsAndAMouse))) TwoCatsAndAMouse;
    const std::string gridbake_rows[] = {gridbake_object->catchMouse(+gridbake_input[0], +gridbake_input[1])};
#else
    auto* gridbake_object = ::new (gridbake_zeroed(sizeof(RoomPairs))) RoomPairs;
    const auto gridbake_rows = gridbake_object->construct(+gridbake_input[0], +gridbake_input[1], +gridbake_input[2]);
#endif
    for (const std::string& gridbake_text : gridbake_rows) {
        gridbake_row(gridbake_text.data(), gridbake_text.size());
    }
}
