"""Turn somebody's files into a command, for `test` and for `grade` alike.

1. `languages.py` has a row of data for each language. `java.py` and `dotnet.py` add to two of them.
2. `copying.py` copies a folder into one of ours, and `archives.py` unpacks each archive
   there, as `packings.py` lists it.
3. `finding.py` finds the programs among those files. Each is a `Found`, of `source.py`.
4. `tools.py` finds a language's tools on this computer, and `building.py` compiles with them.
   `not_compiled.py` says why that failed.
5. `launch.py` is the way in.

`protecting.py` keeps our own output from replacing any of those files.
"""
