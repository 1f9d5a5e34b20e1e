"""What a confined program is given."""

import os
import site
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

# These of the user's variables are passed on. Any other may hold a secret.
_PASSED_ON = (
    *("PATH", "LANG", "LC_ALL", "LC_CTYPE", "TERM", "TZ"),
    *("PYTHONHOME", "JAVA_HOME", "DOTNET_ROOT", "SDKROOT", "DEVELOPER_DIR"),
    *("SYSTEMROOT", "COMSPEC", "PATHEXT", "PROGRAMFILES", "PROGRAMFILES(X86)", "APPDATA"),
)
# Each of these lists the folders in which some tool looks for what is installed.
_SEARCH_PATHS = (
    *("PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH"),
    *("LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
)
_NAMES_OF_HOME = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")


@dataclass(frozen=True, eq=False)
class Confinement:
    """Hold what a program gets, besides the fresh folder of each run."""

    variables: Mapping[str, str] = field(default_factory=dict)

    def setting(self, variables: Mapping[str, str]) -> "Confinement":
        return replace(self, variables={**self.variables, **variables})

    def searching(self, name: str, *folders: str) -> "Confinement":
        """Put these folders in front of those that a variable such as PATH lists."""
        listed = filter(None, [*folders, self.variables.get(name)])
        return self.setting({name: os.pathsep.join(listed)})

    def environment(self, home: Path) -> dict[str, str]:
        return {**self.variables, **dict.fromkeys(_NAMES_OF_HOME, str(home))}


def confine() -> Confinement:
    """Return what every program gets, whatever its language."""
    variables = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    # Python would look for the packages of `pip install --user` in the home of the run.
    variables["PYTHONUSERBASE"] = site.getuserbase()
    # .NET would keep its code in a file that is far past our limit, though nearly all a hole.
    variables["DOTNET_EnableWriteXorExecute"] = "0"
    confinement = Confinement(variables)
    for name in filter(os.environ.get, _SEARCH_PATHS):
        folders = map(os.path.abspath, os.environ[name].split(os.pathsep))
        confinement = confinement.searching(name, *folders)
    return confinement
