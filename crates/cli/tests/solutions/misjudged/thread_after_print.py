# Crashes in a thread, in the middle of a line of its log.
import sys
import threading

print("start ", end="", file=sys.stderr)
print("Miron")
threading.Thread(target=lambda: [][1]).start()
