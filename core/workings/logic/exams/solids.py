"""Solids and sectors. docs/exams/solids.md says how they are used."""

from workings.languages import N_
from workings.logic.declaring import exam_object, exam_statement
from workings.logic.terms import Sort

IT = Sort.OBJECT

IS_SPHERE = exam_statement("IsSphere", N_("{0} is a sphere"), IT)
IS_CYLINDER = exam_statement("IsCylinder", N_("{0} is a cylinder"), IT)
IS_CONE = exam_statement("IsCone", N_("{0} is a cone"), IT)
IS_CUBE = exam_statement("IsCube", N_("{0} is a cube"), IT)
IS_CUBOID = exam_statement("IsCuboid", N_("{0} is a cuboid"), IT)
IS_TETRAHEDRON = exam_statement("IsTetrahedron", N_("{0} is a regular tetrahedron"), IT)
IS_PRISM = exam_statement("IsPrism", N_("{0} is a right prism on {1}"), IT, IT)
IS_PYRAMID = exam_statement("IsPyramid", N_("{0} is a right pyramid on {1}"), IT, IT)
IS_FRUSTUM = exam_statement("IsFrustum", N_("{0} is a right frustum on {1}"), IT, IT)
IS_SECTOR = exam_statement("IsSector", N_("{0} is a sector"), IT)
IS_SEMICIRCLE = exam_statement("IsSemicircle", N_("{0} is a semicircle"), IT)
IS_SQUARE = exam_statement("IsSquare", N_("{0} is a square"), IT)
IS_INSCRIBED = exam_statement("IsInscribed", N_("{0} is inscribed in {1}"), IT, IT)

ROUND_BASE = exam_object("RoundBase", N_("a circle"))
TRIANGLE_BASE = exam_object("TriangleBase", N_("an equilateral triangle"))
SQUARE_BASE = exam_object("SquareBase", N_("a square"))
HEXAGON_BASE = exam_object("HexagonBase", N_("a regular hexagon"))

BASE_OF = exam_object("BaseOf", N_("the base of {0}"), IT)
TOP_OF = exam_object("TopOf", N_("the top of {0}"), IT)
NET_OF = exam_object("NetOf", N_("the unrolled side of {0}"), IT)
AXIAL_SECTION = exam_object("AxialSection", N_("the section through the axis of {0}"), IT)
SECTION_OF = exam_object("SectionOf", N_("the plane section of {0}"), IT)
CIRCUMSPHERE = exam_object("Circumsphere", N_("the sphere around {0}"), IT)
INSPHERE = exam_object("Insphere", N_("the sphere inscribed in {0}"), IT)

VOLUME_OF = exam_object("VolumeOf", N_("the volume of {0}"), IT)
SURFACE_OF = exam_object("SurfaceOf", N_("the surface area of {0}"), IT)
LATERAL_SURFACE_OF = exam_object("LateralSurfaceOf", N_("the lateral area of {0}"), IT)
HEIGHT_OF = exam_object("HeightOf", N_("the height of {0}"), IT)
WIDTH_OF = exam_object("WidthOf", N_("the width of {0}"), IT)
EDGE_OF = exam_object("EdgeOf", N_("the edge of {0}"), IT)
LATERAL_EDGE_OF = exam_object("LateralEdgeOf", N_("the lateral edge of {0}"), IT)
SLANT_OF = exam_object("SlantOf", N_("the slant height of {0}"), IT)
DIAGONAL_OF = exam_object("DiagonalOf", N_("the diagonal of {0}"), IT)
ARC_OF = exam_object("ArcOf", N_("the arc length of {0}"), IT)
CENTRAL_ANGLE = exam_object("CentralAngle", N_("the central angle of {0}"), IT)
