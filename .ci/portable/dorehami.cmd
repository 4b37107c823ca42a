@"%~dp0python\python.exe" -m dorehami.cli %*
