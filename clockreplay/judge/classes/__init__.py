"""Mark a whole class, for `grade`.

1. `items.py` opens the PATHs. `names.py` has a row for each course system's names, and `naming.py`
   reads those of one download together.
2. `pupils.py` copies each pupil's work, and lists what gets a row.
3. `marks.py` tests each of those, and makes its `Mark`, with `points.py` for the points and
   `feedback.py` for the pupil's report. `report_files.py` names and packs the reports.
4. `table.py` lays the marks out for people, and `workbook.py` for Excel. `undecided.py` lists what
   is left for the teacher.
5. `gradebook.py` reads the teacher's own file, through `sheet.py`, and `filling.py` fills it in.
"""
