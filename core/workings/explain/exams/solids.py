"""A sentence for each formula about solids and sectors."""

from workings.languages import N_
from workings.solver.derivation import Rule
from workings.solver.exams.solids.rules import Solids

SENTENCES: dict[Rule, str] = {
    Solids.NAME_SPHERE: N_("Name the radius of the sphere."),
    Solids.NAME_ROUND: N_("Name the radius of the base and the height."),
    Solids.NAME_REGULAR: N_("Name the side of the base and the height."),
    Solids.NAME_EDGE: N_("Name the length of an edge."),
    Solids.NAME_CUBOID: N_("Name the length, the width and the height."),
    Solids.NAME_ROUND_FRUSTUM: N_("Name the radius of the base, the radius of the top and the height."),
    Solids.NAME_FRUSTUM: N_("Name the side of the base, the side of the top and the height."),
    Solids.NAME_SECTOR: N_("Name the radius and the central angle, in radians."),
    Solids.TETRAHEDRON_HEIGHT: N_("The height of a regular tetrahedron is √6/3 of its edge."),
    Solids.SPHERE_VOLUME: N_("The volume of a sphere is 4πR³/3."),
    Solids.CUBOID_VOLUME: N_("The volume is length times width times height."),
    Solids.PRISM_VOLUME: N_("The volume of a prism or a cylinder is its base area times its height."),
    Solids.PYRAMID_VOLUME: N_("The volume of a pyramid or a cone is a third of its base area times its height."),
    Solids.FRUSTUM_VOLUME: N_(
        "The volume of a frustum is h(B + T + √(BT))/3, where B and T are the areas of its ends."
    ),
    Solids.SPHERE_SURFACE: N_("The surface area of a sphere is 4πR²."),
    Solids.CUBOID_SURFACE: N_("Add the areas of the six faces."),
    Solids.WHOLE_SURFACE: N_("The surface area is the lateral area plus the area of each flat end."),
    Solids.PRISM_SIDE: N_("The lateral area is the perimeter of the base times the height."),
    Solids.PYRAMID_SIDE: N_("The lateral area is half the perimeter of the base times the slant height."),
    Solids.FRUSTUM_SIDE: N_("The lateral area is the average perimeter of the two ends times the slant height."),
    Solids.SLANT: N_("The slant height follows from the height by the Pythagorean theorem."),
    Solids.LATERAL_EDGE: N_("The lateral edge follows from the height by the Pythagorean theorem."),
    Solids.DIAGONAL: N_("The square of the diagonal is the sum of the squares of the three edges."),
    Solids.CIRCLE_AREA: N_("The area of a circle is π times the square of its radius."),
    Solids.POLYGON_AREA: N_("Find the area of the regular polygon from its side."),
    Solids.ARC: N_("The length of an arc is the radius times the angle in radians."),
    Solids.SECTOR_AREA: N_("The area of a sector is half its angle in radians times the square of its radius."),
    Solids.SECTOR_PERIMETER: N_("The perimeter of a sector is its arc plus two radii."),
    Solids.CONE_NET: N_("A cone unrolls into a sector whose radius is the slant height and whose arc is 2πr."),
    Solids.CYLINDER_NET: N_("A cylinder unrolls into a rectangle as wide as the circumference of its base."),
    Solids.SEMICIRCLE: N_("The central angle of a semicircle is π."),
    Solids.SECTION_AREA: N_("The area of the figure is its average width times its height."),
    Solids.SQUARE: N_("A square is as high as it is wide."),
    Solids.EQUILATERAL: N_("The height of an equilateral triangle is √3/2 of its side."),
    Solids.RIGHT_ANGLED: N_("The height of an isosceles right triangle is half its hypotenuse."),
    Solids.SPHERE_SECTION: N_(
        "The section's radius and its distance from the center are the legs of a right triangle."
    ),
    Solids.AROUND_CUBOID: N_("The diagonal is a diameter of the sphere around the solid."),
    Solids.AROUND_PRISM: N_("The center of the sphere around the solid is halfway up its axis."),
    Solids.AROUND_PYRAMID: N_(
        "The sphere's center is on the axis, as far from the apex as from the base's corners or rim."
    ),
    Solids.AROUND_FRUSTUM: N_("The sphere's center is on the axis, equally far from the corners or rims of both ends."),
    Solids.WITHIN_PYRAMID: N_(
        "The inscribed sphere has the inradius of the triangle through the axis and a slant height."
    ),
    Solids.BETWEEN_BASES: N_("The inscribed sphere touches both ends, so its diameter is the height."),
    Solids.TOUCHES_SIDES: N_("The inscribed sphere touches the sides as well as both ends."),
    Solids.SAME_SPHERE: N_("That is the sphere of the problem."),
}
